#include "tools/report/progress_line.hpp"

#include <fmt/format.h>

#include "game/base/wording.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {

ProgressLine::~ProgressLine() { clear_status(); }

void ProgressLine::operator()(std::uint64_t done, std::uint64_t total) {
  const Clock::time_point now = Clock::now();
  if (now < next_) return;
  // Rows on the same terminal wipe the line, so there it is drawn again each time.
  if (!output_is_terminal()) next_ = now + std::chrono::milliseconds(100);
  show_status(fmt::format("{} of {} {} ({}%), {} s", with_commas(std::to_string(done)),
                          with_commas(std::to_string(total)), things_, 100 * done / total,
                          (now - start_) / std::chrono::seconds(1)));
}

}  // namespace jenga::tools
