#include <cerrno>
#include <utility>

#include <boost/iostreams/concepts.hpp>
#include <boost/iostreams/stream.hpp>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <jenga/geometry/files.hpp>

#include "game/base/task.hpp"

namespace jenga {

struct InputFile::Source : boost::iostreams::source {
  InputFile* file;
  std::function<void()> before_reading;
  bool has_ended = false;  // A terminal would wait for a second Ctrl-D.

  std::streamsize read(char* bytes, std::streamsize most) {
    constexpr int turn_in_milliseconds = 50;
    if (before_reading) before_reading();
    while (!has_ended) {
      checkpoint();
      if (pollfd request{file->descriptor_, POLLIN, 0};
          ::poll(&request, 1, turn_in_milliseconds) <= 0)
        continue;
      const ssize_t size = ::read(file->descriptor_, bytes, most);
      if (size > 0) {
        if (file->first_bytes_.empty()) file->first_bytes_.assign(bytes, size);
        return size;
      }
      if (size < 0 && errno != EAGAIN && errno != EINTR) file->fail();
      has_ended = size == 0;
    }
    return -1;
  }
};

// Without O_NONBLOCK, opening a named pipe would wait for its writer where nothing can stop it.
InputFile::InputFile(const std::filesystem::path& path, std::function<void()> before_reading)
    : name_(path == "-" ? "standard input" : path.string()),
      descriptor_(path == "-" ? STDIN_FILENO
                              : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  if (descriptor_ < 0) fail();
  constexpr std::streamsize buffer_size = 1 << 16;
  stream_ = std::make_unique<boost::iostreams::stream<Source>>(
      Source{{}, this, std::move(before_reading)}, buffer_size);
  stream_->exceptions(std::ios::badbit);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) ::close(descriptor_);
}

bool InputFile::is_regular() const {
  struct stat status {};
  return ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
}

bool InputFile::is_same_file(const std::filesystem::path& output) const {
  struct stat ours {};
  struct stat theirs {};
  const int result =
      output == "-" ? ::fstat(STDOUT_FILENO, &theirs) : ::stat(output.c_str(), &theirs);
  return result == 0 && ::fstat(descriptor_, &ours) == 0 && S_ISREG(ours.st_mode) &&
         ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino;
}

void InputFile::fail() const {
  const int code = errno;
  throw FileError("cannot read " + name_, code);
}

}  // namespace jenga
