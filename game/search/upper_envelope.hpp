#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace jenga {

/// The pointwise maximum of the lines y = (i + 1) x + intercepts[i], found in linear time.
class UpperEnvelope {
 public:
  /// Marks a line that is absent, or a point that no line covers. Real intercepts are at least 0.
  static constexpr std::int32_t none = -1;

  /// Sets `values[x]` for x = 0, 1, ... Requires that the values fit.
  void evaluate(std::span<const std::int32_t> intercepts, std::span<std::int32_t> values);

 private:
  struct Line {
    std::int64_t slope;
    std::int64_t intercept;
  };
  std::vector<Line> hull_;  // steepest first; kept between calls for its memory
};

}  // namespace jenga
