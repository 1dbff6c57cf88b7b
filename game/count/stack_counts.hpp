#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include <jenga/game/big_int.hpp>

namespace jenga {

/// Counts the stacks of layers by their blocks. If w(b) layers have b blocks, for b = 1..d, then
///
///     stacks(0) = 1,   stacks(B) = sum over b of w(b) stacks(B - b).
///
/// The table of a tall game would fill the memory, so only a window of it is held. Only one layer
/// is full, so w(d) = 1 and the recurrence can be run backwards too. The window moves to whatever
/// is asked for. Not for use by several threads.
class StackCounts {
 public:
  /// Takes w(0) = 0 to w(d). The window holds `most_rows`, or what it needs to move.
  StackCounts(std::vector<BigInt> layers, std::int64_t most_rows);

  /// It is 0 if `blocks` is negative. The reference lasts until the next call.
  const BigInt& at(int blocks);

 private:
  int most_in_layer() const { return static_cast<int>(layers_.size()) - 1; }
  int end_row() const { return first_row_ + static_cast<int>(window_.size()); }
  BigInt stacks_under_layer(int blocks, int most_in_first);
  void leap_to(int blocks);

  std::vector<BigInt> layers_;
  std::int64_t most_rows_;
  std::deque<BigInt> window_{1};
  int first_row_ = 0;
  BigInt product_;  // Kept between calls for its memory.
  BigInt zero_;
};

}  // namespace jenga
