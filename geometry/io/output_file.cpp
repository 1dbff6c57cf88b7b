#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <optional>
#include <ostream>
#include <random>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <jenga/geometry/files.hpp>

#include "game/base/integer.hpp"
#include "game/base/task.hpp"

namespace jenga {
namespace {

namespace fs = std::filesystem;
using Writer = std::function<void(std::ostream&)>;

[[noreturn]] void fail_to_write(std::string_view destination, std::string_view step = "") {
  const int code = errno;
  const std::string failure = fmt::format("cannot write {}{}", destination, step);
  if (code == EPIPE) throw ClosedPipe(failure, code);
  throw FileError(failure, code);
}

/// Unbuffered, since the writers hand over large pieces.
class DescriptorBuffer : public std::streambuf {
 public:
  DescriptorBuffer(int descriptor, std::string_view name) : descriptor_(descriptor), name_(name) {}

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    checkpoint();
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

/// The drafts that threads are writing. A signal handler can take no lock, so the table is fixed.
std::array<std::atomic<const char*>, 256> drafts{};

extern "C" void remove_drafts_and_stop(int signal) {
  for (const auto& draft : drafts) {
    if (const char* path = draft.load()) ::unlink(path);
  }
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

/// The name of a file beside the target, which is removed if the writing fails or is stopped.
class Draft {
 public:
  explicit Draft(const fs::path& target) {
    static std::atomic<std::uint64_t> next = std::random_device()();
    path_ = target.parent_path() / fmt::format(".jenga-{}-{:x}", ::getpid(), next++);
    replace_entry(nullptr, path());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (!is_kept_) ::unlink(path());
    keep();
  }
  void keep() {
    is_kept_ = true;
    replace_entry(path(), nullptr);
  }
  const char* path() const { return path_.c_str(); }

 private:
  static void replace_entry(const char* before, const char* after) {
    for (auto& draft : drafts) {
      if (const char* held = before; draft.compare_exchange_strong(held, after)) return;
    }
  }

  fs::path path_;
  bool is_kept_ = false;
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

/// Only root may give a file away, so another user's file keeps its owner by being overwritten from
/// the finished draft. Should that fail part way, the draft is kept.
void copy_over(const std::string& path, Draft& draft) {
  std::ifstream finished(draft.path(), std::ios::binary);
  if (!finished) fail_to_write(path);
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
  if (file.get() < 0) fail_to_write(path);
  draft.keep();
  const std::string name = fmt::format("{} (its new contents are in {})", path, draft.path());
  std::array<char, 1 << 16> piece{};
  while (finished.read(piece.data(), piece.size()).gcount() > 0)
    write_all(file.get(), std::string_view(piece.data(), finished.gcount()), name);
  if (finished.bad() || ::fsync(file.get()) != 0) fail_to_write(name);
  ::unlink(draft.path());
}

/// Gives the file the owner and the permissions of the old one, and says whether that is allowed.
bool take_place_of(int descriptor, const struct stat& old) {
  struct stat fresh {};
  const bool is_same_owner =
      ::fstat(descriptor, &fresh) == 0 && fresh.st_uid == old.st_uid && fresh.st_gid == old.st_gid;
  if (!is_same_owner && ::fchown(descriptor, old.st_uid, old.st_gid) != 0) return false;
  // Some file systems have no permissions, which is no reason to fail.
  ::fchmod(descriptor, old.st_mode & 0777);
  return true;
}

/// Writes a draft beside the target, and then puts it in the place of the old file, if there is
/// one.
void write_by_draft(const std::string& path, const fs::path& target,
                    const std::optional<struct stat>& old, const Writer& write) {
  if (old && ::access(path.c_str(), W_OK) != 0) fail_to_write(path);
  Draft draft(target);
  const Descriptor file(
      ::open(draft.path(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666));
  if (file.get() < 0)
    fail_to_write(path, old ? ": to replace it safely, its folder must take a new file" : "");

  const bool has_right_owner = !old || take_place_of(file.get(), *old);
  write_to(file.get(), path, write);
  // Waiting for the disk takes longer than a small export, so it is done only when an old file is
  // at stake. Closing a copy of the descriptor is enough to hear of a network disk's late errors.
  if ((old ? ::fsync(file.get()) : ::close(::dup(file.get()))) != 0) fail_to_write(path);
  if (!has_right_owner) return copy_over(path, draft);
  if (::rename(draft.path(), target.c_str()) != 0) fail_to_write(path);
  draft.keep();
}

}  // namespace

bool wait_to_retry(int descriptor, short event) noexcept {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd request{descriptor, event, 0};
  return ::poll(&request, 1, -1) >= 0 || errno == EINTR;
}

void write_all(int descriptor, std::string_view bytes, std::string_view destination) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (!wait_to_retry(descriptor, POLLOUT)) {
      fail_to_write(destination);
    }
  }
}

void write_file(const std::string& path, const Writer& write) {
  if (path == "-") return write_to(STDOUT_FILENO, "the standard output", write);

  struct stat old {};
  if (::stat(path.c_str(), &old) != 0) {
    if (errno != ENOENT) fail_to_write(path);
    return write_by_draft(path, through_links(path), std::nullopt, write);
  }
  const fs::path target = through_links(path);
  if (const auto descriptor = own_descriptor(target, old))
    return write_to(*descriptor, path, write);
  if (S_ISREG(old.st_mode) && !names_a_descriptor(target))
    return write_by_draft(path, target, old, write);

  // A device, a pipe or another program's descriptor cannot be replaced, only written to.
  const int position = S_ISREG(old.st_mode) ? O_APPEND : 0;
  const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC | position));
  if (device.get() < 0) fail_to_write(path);
  write_to(device.get(), path, write);
}

void remove_drafts_on_signals() {
  // These are the signals by which a user, a shell or a limit on resources stops a program.
  for (const int signal :
       {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGABRT}) {
    struct sigaction current {};
    if (::sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_DFL)
      static_cast<void>(std::signal(signal, remove_drafts_and_stop));
  }
}

}  // namespace jenga
