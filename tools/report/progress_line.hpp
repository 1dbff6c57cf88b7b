#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace jenga::tools {

/// Shows how far a job is, on a terminal, once it has run for a second.
class ProgressLine {
 public:
  explicit ProgressLine(std::string_view things) : things_(things) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void operator()(std::uint64_t done, std::uint64_t total);

 private:
  using Clock = std::chrono::steady_clock;

  std::string_view things_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_ = start_ + std::chrono::seconds(1);
};

}  // namespace jenga::tools
