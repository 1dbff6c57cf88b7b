#include "tools/commands/program.hpp"

#include <chrono>
#include <csignal>
#include <new>
#include <optional>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/monitor.hpp>

#include "game/base/wording.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {
namespace {

void add_commands(Command program) {
  program.begin_group("Check the formula");
  verify_command::add(program);
  search_command::add(program);
  audit_command::add(program);
  program.begin_group("Look at a tower");
  genus_command::add(program);
  holes_command::add(program);
  stands_command::add(program);
  program.begin_group("Make and read files");
  export_command::add(program);
  inspect_command::add(program);
  program.begin_group("Count, list and sample towers");
  count_command::add(program);
  enumerate_command::add(program);
  random_command::add(program);
  program.begin_group("Play");
  replay_command::add(program);
  solve_command::add(program);
  classic_command::add(program);
}

std::string how_far(const JobStatus& status) {
  if (status.unit.empty()) return "working";
  const std::string done = with_commas(std::to_string(status.done));
  if (status.total == 0) return fmt::format("{} {}", done, status.unit);
  return fmt::format("{} of {} {} ({}%)", done, with_commas(std::to_string(status.total)),
                     status.unit, 100 * status.done / status.total);
}

/// A Monitor's listener that shows how far a job is on stderr, once it has run for a second.
std::function<bool(const JobStatus&)> status_line() {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  return [start, next = start + 1s](const JobStatus& status) mutable {
    if (const Clock::time_point now = Clock::now(); now >= next) {
      next = now + 100ms;
      show_status(fmt::format("{}, {} s", how_far(status), (now - start) / 1s));
    }
    return true;
  };
}

Exit fail(std::string_view message, Exit exit) {
  try {
    flush_output();
  } catch (const ClosedPipe&) {
    throw;
  } catch (const Error& error) {
    print_error(error.what());
    exit = Exit::error;
  }
  print_error(message);
  return exit;
}

Exit run_and_report(std::vector<std::string> arguments) {
  std::optional<Monitor> monitor;
  if (status_is_visible()) monitor.emplace(status_line());
  try {
    const Exit exit = run_program(std::move(arguments), add_commands);
    flush_output();
    clear_status();
    return exit;
  } catch (const ClosedPipe&) {
    throw;
  } catch (const CheckFailure& failure) {
    return fail(failure.what(), Exit::check_failed);
  } catch (const IllegalMove& failure) {
    return fail(failure.what(), Exit::check_failed);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", Exit::error);
  } catch (const std::exception& error) {
    return fail(error.what(), Exit::error);
  }
}

}  // namespace

int program_main(int argc, char** argv) {
  // A write that fails must return, so that the program can clean up and say why.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  remove_drafts_on_signals();
  try {
    return static_cast<int>(run_and_report({argv + 1, argv + argc}));
  } catch (const ClosedPipe&) {
    clear_status();
    // The end is quiet, but the code is not 0: a check that was cut short has not passed.
    return 128 + SIGPIPE;
  }
}

}  // namespace jenga::tools
