#pragma once

#include <cstdint>
#include <string_view>

#include <jenga/game/monitor.hpp>

// The side of a Monitor that a job sees.

namespace jenga {

/// Calls the monitor's listener, if there is one, and throws Cancelled if it says so. A long loop
/// calls this between about a hundred and a million times a second.
void checkpoint();

/// A stretch of work that can say how far it is. Of nested tasks, the outermost is reported.
class Task {
 public:
  /// The unit must outlive the task.
  explicit Task(std::string_view unit, std::uint64_t total = 0);
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task();

  /// Adds to what is done, and is a checkpoint. Any thread of the job may call it.
  void advance(std::uint64_t amount = 1) const;

 private:
  Monitor::State* reported_to_ = nullptr;
};

/// The monitor that this thread's jobs answer to, which a parallel loop lends to its workers.
Monitor::State*& current_monitor();

}  // namespace jenga
