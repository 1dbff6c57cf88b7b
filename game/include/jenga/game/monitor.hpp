#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace jenga {

/// How far a job is.
struct JobStatus {
  std::string_view unit = {};  ///< What is counted, such as `towers`. It is empty if nothing is.
  std::uint64_t done = 0;
  std::uint64_t total = 0;  ///< It is 0 if the job cannot tell.
};

/// Follows the long jobs that its thread starts while it lives, and can cancel them.
///
///     const Monitor monitor([](const JobStatus& status) { return !user_has_given_up(); });
///     count_by_genus(game);  // throws Cancelled soon after the user gives up
///
/// Every function of these libraries that can run for seconds calls the listener often, from any
/// of its threads but one call at a time, so the listener should be quick. When it returns false,
/// the job throws Cancelled. A monitor must end on the thread that made it, and an inner one hides
/// an outer one.
class Monitor {
 public:
  explicit Monitor(std::function<bool(const JobStatus&)> listener);
  Monitor(const Monitor&) = delete;
  Monitor& operator=(const Monitor&) = delete;
  ~Monitor();

  struct State;

 private:
  std::unique_ptr<State> state_;
  State* outer_;
};

}  // namespace jenga
