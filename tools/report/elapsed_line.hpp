#pragma once

#include <future>
#include <string_view>

namespace jenga::tools {

/// For a job that cannot tell how far it is: shows how long it has run, on a terminal, once that is
/// a second. Another thread draws the line, so nothing else may print while this lives.
class ElapsedLine {
 public:
  explicit ElapsedLine(std::string_view doing);
  ElapsedLine(const ElapsedLine&) = delete;
  ElapsedLine& operator=(const ElapsedLine&) = delete;
  ~ElapsedLine();

 private:
  std::promise<void> finished_;
  std::future<void> drawing_;
};

/// Returns what the job returns. The job must print nothing.
template <class Job>
auto with_elapsed_line(std::string_view doing, Job job) {
  const ElapsedLine line(doing);
  return job();
}

}  // namespace jenga::tools
