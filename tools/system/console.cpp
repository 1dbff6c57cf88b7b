#include "tools/system/console.hpp"

#include <mutex>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "game/base/wording.hpp"

namespace jenga::tools {
namespace {

constexpr std::size_t buffer_size = 1 << 16;

std::recursive_mutex console_mutex;
std::string pending;
bool status_is_showing = false;

void write_to_stderr(std::string_view text) noexcept {
  try {
    write_all(STDERR_FILENO, text, "the standard error");
  } catch (const std::exception&) {
    // A failure here has nowhere to be reported.
  }
}

}  // namespace

bool output_is_terminal() {
  static const bool is_terminal = isatty(STDOUT_FILENO) == 1;
  return is_terminal;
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
