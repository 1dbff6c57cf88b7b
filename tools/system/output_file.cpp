#include "tools/system/output_file.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <ostream>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <jenga/game/errors.hpp>

#include "tools/system/console.hpp"

namespace jenga::tools {
namespace {

namespace fs = std::filesystem;
using Writer = std::function<void(std::ostream&)>;

[[noreturn]] void fail(const std::string& path) {
  throw Error(fmt::format("cannot write {}: {}", path, std::generic_category().message(errno)));
}

/// Unbuffered, since the writers hand over large pieces.
class DescriptorBuffer : public std::streambuf {
 public:
  DescriptorBuffer(int descriptor, std::string_view name) : descriptor_(descriptor), name_(name) {}

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    write_all(descriptor_, std::string_view(bytes, size), name_);
    return size;
  }
  int_type overflow(int_type code) override {
    const char byte = traits_type::to_char_type(code);
    xsputn(&byte, 1);
    return code;
  }

  int descriptor_;
  std::string_view name_;
};

void write_to(int descriptor, std::string_view name, const Writer& write) {
  DescriptorBuffer buffer(descriptor, name);
  std::ostream stream(&buffer);
  stream.exceptions(std::ios::badbit);
  write(stream);
}

class Descriptor {
 public:
  explicit Descriptor(int value) : value_(value) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (value_ >= 0) ::close(value_);
  }
  int get() const { return value_; }

 private:
  int value_;
};

std::atomic<const char*> draft_to_remove = nullptr;

extern "C" void remove_draft_and_stop(int signal) {
  if (const char* path = draft_to_remove.load()) ::unlink(path);
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

/// The name of a file beside the target, which is removed however the program stops.
class Draft {
 public:
  explicit Draft(const fs::path& target) : path_(target.parent_path() / ".jenga-XXXXXX") {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      // A signal that the parent chose to ignore, as nohup does, stays ignored.
      if (std::signal(signal, remove_draft_and_stop) == SIG_IGN)
        static_cast<void>(std::signal(signal, SIG_IGN));
    }
    draft_to_remove = path_.c_str();
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    ::unlink(path_.c_str());
    draft_to_remove = nullptr;
  }
  char* path() { return path_.data(); }

 private:
  std::string path_;
};

/// Renaming onto a link would replace the link, and not the file that it names.
fs::path through_links(fs::path path) {
  std::error_code ignored;
  for (int hops = 0; hops < 40 && fs::is_symlink(path, ignored); ++hops) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

mode_t mode_for_new_file() {
  const mode_t mask = ::umask(0);
  ::umask(mask);
  return 0666 & ~mask;
}

}  // namespace

void write_file(const std::string& path, const Writer& write) {
  if (path == "-") {
    flush_output();
    write_to(STDOUT_FILENO, "the standard output", write);
    return;
  }

  struct stat existing {};
  const bool exists = ::stat(path.c_str(), &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode)) {
    // A device or a pipe cannot be replaced, only written to.
    const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (device.get() < 0) fail(path);
    write_to(device.get(), path, write);
    return;
  }
  if (exists && ::access(path.c_str(), W_OK) != 0) fail(path);

  const fs::path target = through_links(path);
  Draft draft(target);
  const Descriptor file(::mkstemp(draft.path()));
  if (file.get() < 0) fail(path);
  // Some file systems have no permissions, which is no reason to fail.
  ::fchmod(file.get(), exists ? existing.st_mode & 0777 : mode_for_new_file());
  write_to(file.get(), path, write);
  if (::fsync(file.get()) != 0 || ::rename(draft.path(), target.c_str()) != 0) fail(path);
}

}  // namespace jenga::tools
