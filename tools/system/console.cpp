#include "tools/system/console.hpp"

#include <cerrno>
#include <mutex>
#include <string>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <jenga/game/errors.hpp>

#include "game/base/wording.hpp"

namespace jenga::tools {
namespace {

constexpr std::size_t buffer_size = 1 << 16;

std::recursive_mutex console_mutex;
std::string pending;
bool status_is_showing = false;

/// Returns 0, or the error number of the write that failed.
int try_to_write(int descriptor, std::string_view bytes) noexcept {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (!wait_to_retry(descriptor, POLLOUT)) {
      return errno;
    }
  }
  return 0;
}

/// A failure here has nowhere to be reported.
void write_to_stderr(std::string_view text) noexcept { try_to_write(STDERR_FILENO, text); }

bool output_is_terminal() {
  static const bool is_terminal = isatty(STDOUT_FILENO) == 1;
  return is_terminal;
}

}  // namespace

bool wait_to_retry(int descriptor, short event) noexcept {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd request{descriptor, event, 0};
  return ::poll(&request, 1, -1) >= 0 || errno == EINTR;
}

void write_all(int descriptor, std::string_view bytes, std::string_view destination) {
  const int error = try_to_write(descriptor, bytes);
  if (error == EPIPE) throw ClosedPipe();
  if (error != 0) {
    throw Error(
        fmt::format("cannot write {}: {}", destination, std::generic_category().message(error)));
  }
}

void print(std::string_view text) {
  const std::scoped_lock lock(console_mutex);
  pending += text;
  if (pending.size() >= buffer_size || output_is_terminal()) flush_output();
}

void flush_output() {
  const std::scoped_lock lock(console_mutex);
  if (pending.empty()) return;
  if (output_is_terminal()) clear_status();
  write_all(STDOUT_FILENO, std::exchange(pending, {}), "the standard output");
}

void print_note(std::string_view line) {
  const std::scoped_lock lock(console_mutex);
  flush_output();
  clear_status();
  write_to_stderr(fmt::format("{}\n", line));
}

void print_error(std::string_view message) { print_note("jenga: " + printable(message)); }

void show_status(std::string_view line) {
  const std::scoped_lock lock(console_mutex);
  write_to_stderr(fmt::format("\r{}\x1b[K", line));
  status_is_showing = true;
}

void clear_status() noexcept {
  const std::scoped_lock lock(console_mutex);
  if (std::exchange(status_is_showing, false)) write_to_stderr("\r\x1b[K");
}

bool status_is_visible() {
  static const bool is_terminal = isatty(STDERR_FILENO) == 1;
  return is_terminal;
}

}  // namespace jenga::tools
