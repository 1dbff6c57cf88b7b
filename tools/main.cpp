#include <csignal>
#include <new>

#include <jenga/game/errors.hpp>

#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {
namespace {

void add_commands(Command program) {
  for (const auto add : {add_genus, add_search, add_verify, add_export, add_enumerate, add_count,
                         add_random, add_replay, add_audit, add_inspect, add_solve, add_classic}) {
    add(program);
  }
}

Exit fail(std::string_view message, Exit exit) {
  try {
    flush_output();
  } catch (const Error& error) {
    print_error(error.what());
    exit = Exit::error;
  }
  print_error(message);
  return exit;
}

Exit run(std::vector<std::string> arguments) {
  try {
    const Exit exit = run_program(std::move(arguments), add_commands);
    flush_output();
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
}  // namespace jenga::tools

int main(int argc, char** argv) {
  // A write that fails must return, so that the program can clean up and say why.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    return static_cast<int>(jenga::tools::run({argv + 1, argv + argc}));
  } catch (const jenga::tools::ClosedPipe&) {
    // Quiet, but not 0: a check that was cut short has not passed.
    return 128 + SIGPIPE;
  }
}
