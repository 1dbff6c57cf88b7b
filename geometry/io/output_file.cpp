#include <atomic>
#include <cerrno>
#include <random>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#ifdef __APPLE__
#include <copyfile.h>
#endif

#include <jenga/geometry/files.hpp>

#include "game/base/task.hpp"
#include "game/base/text.hpp"

namespace jenga {
namespace {

namespace fs = std::filesystem;
using Writer = std::function<void(std::ostream&)>;

DraftListener draft_listener = [](const char* /*draft*/, bool /*is_busy*/) {};

[[noreturn]] void fail_to_write(std::string_view name, int code = errno) {
  const std::string failure = fmt::format("cannot write {}", name);
  if (code == EPIPE) throw ClosedPipe(failure, code);
  throw FileError(failure, code);
}

/// Unbuffered, since the writers hand over large pieces. Boost.Iostreams would copy each of them,
/// and lose the cause of a failed flush.
struct OutputFile : std::streambuf {
  const int descriptor;
  const std::string name;

  OutputFile(int opened, std::string_view called) : descriptor(opened), name(called) {
    if (descriptor < 0) fail_to_write(name);
  }
  OutputFile(const OutputFile&) = delete;
  ~OutputFile() override { ::close(descriptor); }

  void fill(const Writer& write) {
    std::ostream stream(this);
    stream.exceptions(std::ios::badbit);
    write(stream);
  }
  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    checkpoint();
    pollfd room{descriptor, POLLOUT, 0};
    for (std::streamsize done = 0; done < size;) {
      const ssize_t written = ::write(descriptor, bytes + done, size - done);
      if (written < 0 && errno != EAGAIN && errno != EINTR) fail_to_write(name);
      if (written < 0) ::poll(&room, 1, -1);
      if (written > 0) done += written;
    }
    return size;
  }
  int_type overflow(int_type code) override {
    const char byte = traits_type::to_char_type(code);
    xsputn(&byte, 1);
    return code;
  }
};

/// The name of a file that is removed in the end, unless it is to be kept.
struct Draft {
  const fs::path path;
  bool is_kept = false;

  ~Draft() {
    if (!is_kept) ::unlink(path.c_str());
    draft_listener(nullptr, false);
  }
};

/// Copies the access control list, among others, and says whether that is allowed.
bool copy_attributes(const char* from, const char* to) {
#ifdef __APPLE__
  return ::copyfile(from, to, nullptr, COPYFILE_ACL | COPYFILE_XATTR) == 0;
#else
  ::removexattr(to, "system.posix_acl_access");  // A new file inherits one from its folder.
  std::string names(1 << 16, '\0');              // Linux allows no more.
  std::string value = names;
  if (::listxattr(from, names.data(), names.size() - 1) < 0) return errno == ENOTSUP;
  for (const char* name = names.data(); *name != '\0'; name += std::string_view(name).size() + 1) {
    const ssize_t size = ::getxattr(from, name, value.data(), value.size());
    if (size < 0 || ::setxattr(to, name, value.data(), size, 0) != 0) return false;
  }
  return true;
#endif
}

/// Copies a finished draft into a file that cannot be replaced.
void overwrite(const fs::path& path, off_t old_size, Draft& draft, int finished) {
  const OutputFile file(::open(path.c_str(), O_WRONLY | O_CLOEXEC), path.native());
  const auto copy_from = [&](off_t at) {
    std::string piece(1 << 16, '\0');
    ssize_t size = 0;
    while ((size = ::pread(finished, piece.data(), piece.size(), at)) > 0) {
      if (size = ::pwrite(file.descriptor, piece.data(), size, at); size < 0) break;
      at += size;
    }
    return size == 0 && ::ftruncate(file.descriptor, at) == 0 && ::fsync(file.descriptor) == 0;
  };
  draft_listener(draft.path.c_str(), true);
  // What lies past the old end goes first, so that a full disk is found while nothing is lost.
  const bool has_room = copy_from(old_size);
  if (has_room && copy_from(0)) return;
  const int code = errno;
  draft.is_kept = has_room || ::ftruncate(file.descriptor, old_size) != 0;
  const std::string rescue = " (its new contents are in " + draft.path.string() + ")";
  fail_to_write(file.name + (draft.is_kept ? rescue : ""), code);
}

/// Writes a draft, and then puts it in the place of the old file, if there is one.
void write_by_draft(const fs::path& path, const fs::path& target, const struct stat* old,
                    const Writer& write) {
  if (old && ::access(path.c_str(), W_OK) != 0) fail_to_write(path.native());
  static std::atomic<std::uint64_t> next = std::random_device()();
  Draft draft{target.parent_path() / fmt::format(".jenga-{}-{:x}", ::getpid(), next++)};
  draft_listener(draft.path.c_str(), true);
  const int made =
      ::open(draft.path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
  if (const int code = errno; old && made < 0)
    fail_to_write(path.string() + " (its folder must take a new file; or use the standard output)",
                  code);
  OutputFile file(made, path.native());
  draft_listener(draft.path.c_str(), false);

  file.fill(write);
  // Waiting for the disk takes longer than a small export, so it is done only when an old file is
  // at stake. Closing a copy of the descriptor is enough to hear of a network disk's late errors.
  if ((old ? ::fsync(made) : ::close(::dup(made))) != 0) fail_to_write(file.name);
  if (old) {
    // Nobody may gain or lose access, but only root may give a file away.
    if (::fchown(made, old->st_uid, old->st_gid) != 0 ||
        !copy_attributes(target.c_str(), draft.path.c_str()))
      return overwrite(path, old->st_size, draft, made);
    ::fchmod(made, old->st_mode & 0777);  // Some file systems have no permissions.
  }
  if (::rename(draft.path.c_str(), target.c_str()) == 0) return;
  const bool is_mount_point = old && errno == EBUSY;
  if (!is_mount_point) fail_to_write(file.name);
  overwrite(path, old->st_size, draft, made);
}

/// Whether the path is an entry of /dev/fd, or of the like folder of any process in /proc.
bool names_a_descriptor(const fs::path& path) {
  std::error_code ignored;
  const fs::path folder = fs::canonical(fs::absolute(path, ignored).parent_path(), ignored);
  return folder == "/dev/fd" ||
         (folder.string().starts_with("/proc/") && folder.filename() == "fd");
}

}  // namespace

void write_file(const fs::path& path, const Writer& write) {
  const auto write_through = [&](int descriptor, std::string_view name) {
    OutputFile(::fcntl(descriptor, F_DUPFD_CLOEXEC, 0), name).fill(write);
  };
  if (path == "-") return write_through(STDOUT_FILENO, "the standard output");

  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) fail_to_write(path.native());
  // Renaming onto a link would replace the link, and not the file that it names.
  fs::path target = path;
  for (std::error_code ignored; fs::is_symlink(target, ignored) && !names_a_descriptor(target);)
    target = target.parent_path() / fs::read_symlink(target, ignored);
  if (!exists) return write_by_draft(path, target, nullptr, write);

  // Replacing a file that this program has open would lose whatever else is written to it.
  const bool is_descriptor = names_a_descriptor(target);
  const int named = is_descriptor ? to_integer<int>(target.filename().string()).value_or(-1) : -1;
  for (const int own : {named, STDOUT_FILENO, STDERR_FILENO}) {
    struct stat opened {};
    if (::fstat(own, &opened) == 0 && opened.st_dev == old.st_dev && opened.st_ino == old.st_ino)
      return write_through(own, path.native());
  }
  if (S_ISREG(old.st_mode) && !is_descriptor) return write_by_draft(path, target, &old, write);

  // A device, a pipe or another program's descriptor cannot be replaced, only written to.
  const int position = S_ISREG(old.st_mode) ? O_APPEND : 0;
  OutputFile(::open(path.c_str(), O_WRONLY | O_CLOEXEC | position), path.native()).fill(write);
}

void set_draft_listener(DraftListener listener) { draft_listener = listener; }

}  // namespace jenga
