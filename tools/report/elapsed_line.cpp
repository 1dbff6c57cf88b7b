#include "tools/report/elapsed_line.hpp"

#include <chrono>

#include <fmt/format.h>

#include "tools/system/console.hpp"

namespace jenga::tools {

ElapsedLine::ElapsedLine(std::string_view doing) {
  if (!status_is_visible()) return;
  drawing_ = std::async(std::launch::async, [doing, finished = finished_.get_future()] {
    using std::chrono::seconds;
    const auto start = std::chrono::steady_clock::now();
    while (finished.wait_for(seconds(1)) == std::future_status::timeout) {
      const auto elapsed = std::chrono::steady_clock::now() - start;
      show_status(fmt::format("{}, {} s", doing, elapsed / seconds(1)));
    }
    clear_status();
  });
}

// Destroying `drawing_` then waits for its thread.
ElapsedLine::~ElapsedLine() { finished_.set_value(); }

}  // namespace jenga::tools
