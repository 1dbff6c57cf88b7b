#pragma once

#include <vector>

#include "game/count/completions.hpp"

namespace jenga {

/// Counts legal towers of any genus. With w(b) supported levels of b blocks,
///
///     bodies(0) = 1,   bodies(B) = sum over b of w(b) bodies(B - b).
class TotalCounts final : public Completions {
 public:
  /// Throws LimitError before it starts.
  TotalCounts(const Frame& frame, Keep keep);

  BigInt of(const Stub& stub) const override;

 private:
  BigInt stacks(int blocks, int fewest_in_first) const;

  std::vector<BigInt> levels_;     // by blocks
  std::vector<BigInt> bodies_;     // by blocks
  std::vector<BigInt> under_top_;  // by blocks on top
  BigInt total_;
};

}  // namespace jenga
