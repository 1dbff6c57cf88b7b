#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "game/count/completions.hpp"

namespace jenga {

/// Counts legal towers of any genus. With w(b) supported levels of b blocks,
///
///     bodies(0) = 1,   bodies(B) = sum over b of w(b) bodies(B - b).
///
/// The table of a tall game would fill the memory, so only a window of it is held. Since w(n) = 1,
/// the recurrence can be run backwards too, and the window slides to whatever is asked for.
/// Not for use by several threads.
class TotalCounts final : public Completions {
 public:
  /// The window takes about `window_bytes`, or what it needs to slide.
  /// Throws LimitError before it starts.
  explicit TotalCounts(const LegalTowers& legal, std::int64_t window_bytes = 1'000'000'000);

  BigInt of(const UpperPart& upper) const override;

 private:
  const BigInt& bodies(int blocks) const;
  BigInt bodies_starting_with(int blocks, int fewest_in_first, int most_in_first) const;

  int width_;
  std::int64_t most_rows_;
  mutable std::deque<BigInt> window_{1};  // bodies, from `first_row_` blocks up
  mutable int first_row_ = 0;
  std::vector<BigInt> levels_;     // by blocks
  std::vector<BigInt> under_top_;  // by blocks on top
  BigInt total_;
};

}  // namespace jenga
