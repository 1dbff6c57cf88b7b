#include "tools/report/status_line.hpp"

#include <chrono>

#include <fmt/format.h>

#include "game/base/wording.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {
namespace {

std::string how_far(const JobStatus& status) {
  if (status.unit.empty()) return "working";
  const std::string done = with_commas(std::to_string(status.done));
  if (status.total == 0) return fmt::format("{} {}", done, status.unit);
  return fmt::format("{} of {} {} ({}%)", done, with_commas(std::to_string(status.total)),
                     status.unit, 100 * status.done / status.total);
}

}  // namespace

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

}  // namespace jenga::tools
