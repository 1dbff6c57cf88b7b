#include "tools/system/input_file.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/system/console.hpp"

namespace jenga::tools {

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail();
  stream_.exceptions(std::ios::badbit);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) ::close(descriptor_);
}

bool InputFile::is_regular() const {
  struct stat status {};
  return ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
}

void InputFile::print_notes(const std::vector<ReadingNote>& notes) const {
  for (const auto& [place, text] : notes)
    print_error(fmt::format("{}: {}: {}", name_, describe(place), text));
}

InputFile::int_type InputFile::underflow() {
  // A terminal would wait for a second Ctrl-D.
  if (has_ended_) return traits_type::eof();
  flush_output();
  ssize_t size = 0;
  while ((size = ::read(descriptor_, buffer_.data(), buffer_.size())) < 0) {
    if (!wait_to_retry(descriptor_, POLLIN)) fail();
  }
  if (first_bytes_.empty()) first_bytes_.assign(buffer_.data(), size);
  has_ended_ = size == 0;
  setg(buffer_.data(), buffer_.data(), buffer_.data() + size);
  return has_ended_ ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
}

void InputFile::fail() const {
  throw Error(fmt::format("cannot read {}: {}", name_, std::generic_category().message(errno)));
}

}  // namespace jenga::tools
