#include "tools/system/output_file.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <optional>
#include <ostream>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <jenga/game/errors.hpp>

#include "game/base/integer.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {
namespace {

namespace fs = std::filesystem;
using Writer = std::function<void(std::ostream&)>;

[[noreturn]] void fail(const std::string& path, std::string_view step = "") {
  const std::string cause = std::generic_category().message(errno);
  throw Error(fmt::format("cannot write {}: {}{}", path, step, cause));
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

/// The signals by which a user, a shell or a limit on resources stops a program.
constexpr std::array stopping_signals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGALRM,
                                      SIGUSR1, SIGUSR2, SIGXCPU, SIGABRT};

std::atomic<const char*> draft_to_remove = nullptr;

extern "C" void remove_draft_and_stop(int signal) {
  if (const char* path = draft_to_remove.load()) ::unlink(path);
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

/// The name of a file beside the target, which is removed if the program fails or is stopped.
class Draft {
 public:
  explicit Draft(const fs::path& target) : path_(target.parent_path() / ".jenga-XXXXXX") {
    for (const int signal : stopping_signals) {
      // A signal that the parent chose to ignore, as nohup does, stays ignored.
      if (std::signal(signal, remove_draft_and_stop) == SIG_IGN)
        static_cast<void>(std::signal(signal, SIG_IGN));
    }
    draft_to_remove = path_.c_str();
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (draft_to_remove.load() != nullptr) ::unlink(path_.c_str());
    keep();
  }
  static void keep() { draft_to_remove = nullptr; }
  char* path() { return path_.data(); }

 private:
  std::string path_;
};

/// Whether the path is an entry of /dev/fd, or of the like folder of any process in /proc.
bool names_a_descriptor(const fs::path& path) {
  std::error_code ignored;
  const fs::path folder = fs::canonical(fs::absolute(path, ignored).parent_path(), ignored);
  return folder == "/dev/fd" ||
         (folder.string().starts_with("/proc/") && folder.filename() == "fd");
}

/// Renaming onto a link would replace the link, and not the file that it names. The links must not
/// form a loop.
fs::path through_links(fs::path path) {
  std::error_code ignored;
  while (!names_a_descriptor(path) && fs::is_symlink(path, ignored))
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return path;
}

bool is_open_as(int descriptor, const struct stat& file) {
  struct stat opened {};
  return ::fstat(descriptor, &opened) == 0 && opened.st_dev == file.st_dev &&
         opened.st_ino == file.st_ino;
}

/// The descriptor of this program that the target names, or stdout or stderr if it goes to that
/// very file. Replacing such a file would lose whatever else is written to it.
std::optional<int> own_descriptor(const fs::path& target, const struct stat& file) {
  const auto named = to_integer<int>(target.filename().string());
  if (named && names_a_descriptor(target) && is_open_as(*named, file)) return named;
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    if (S_ISREG(file.st_mode) && is_open_as(descriptor, file)) return descriptor;
  }
  return std::nullopt;
}

mode_t mode_for_new_file() {
  const mode_t mask = ::umask(0);
  ::umask(mask);
  return 0666 & ~mask;
}

/// Only root may give a file away, so another user's file keeps its owner by being overwritten from
/// the finished draft. Should that fail part way, the draft is kept.
void copy_over(const std::string& path, Draft& draft) {
  std::ifstream finished(draft.path(), std::ios::binary);
  if (!finished) fail(path);
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
  if (file.get() < 0) fail(path);
  Draft::keep();
  const std::string name = fmt::format("{} (its new contents are in {})", path, draft.path());
  std::array<char, 1 << 16> piece{};
  while (finished.read(piece.data(), piece.size()).gcount() > 0)
    write_all(file.get(), std::string_view(piece.data(), finished.gcount()), name);
  if (finished.bad() || ::fsync(file.get()) != 0) fail(name);
  ::unlink(draft.path());
}

/// Writes a draft beside the target, and then puts it in the place of the old file, if there is
/// one.
void write_by_draft(const std::string& path, const fs::path& target, const struct stat* old,
                    const Writer& write) {
  if (old != nullptr && ::access(path.c_str(), W_OK) != 0) fail(path);
  Draft draft(target);
  const Descriptor file(::mkstemp(draft.path()));
  if (file.get() < 0)
    fail(path, old != nullptr ? "to replace it safely, its folder must take a new file: " : "");

  struct stat fresh {};
  const bool has_right_owner = old == nullptr ||
                               (::fstat(file.get(), &fresh) == 0 && fresh.st_uid == old->st_uid &&
                                fresh.st_gid == old->st_gid) ||
                               ::fchown(file.get(), old->st_uid, old->st_gid) == 0;
  // Some file systems have no permissions, which is no reason to fail.
  if (has_right_owner)
    ::fchmod(file.get(), old != nullptr ? old->st_mode & 0777 : mode_for_new_file());
  write_to(file.get(), path, write);
  if (::fsync(file.get()) != 0) fail(path);
  if (!has_right_owner) {
    copy_over(path, draft);
  } else if (::rename(draft.path(), target.c_str()) == 0) {
    Draft::keep();
  } else {
    fail(path);
  }
}

}  // namespace

void write_file(const std::string& path, const Writer& write) {
  const auto write_through = [&](int descriptor, std::string_view name) {
    flush_output();
    write_to(descriptor, name, write);
  };
  if (path == "-") return write_through(STDOUT_FILENO, "the standard output");

  struct stat old {};
  if (::stat(path.c_str(), &old) != 0) {
    if (errno != ENOENT) fail(path);
    return write_by_draft(path, through_links(path), nullptr, write);
  }
  const fs::path target = through_links(path);
  if (const auto descriptor = own_descriptor(target, old)) return write_through(*descriptor, path);
  if (S_ISREG(old.st_mode) && !names_a_descriptor(target))
    return write_by_draft(path, target, &old, write);

  // A device, a pipe or another program's descriptor cannot be replaced, only written to.
  const int position = S_ISREG(old.st_mode) ? O_APPEND : 0;
  const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC | position));
  if (device.get() < 0) fail(path);
  write_through(device.get(), path);
}

}  // namespace jenga::tools
