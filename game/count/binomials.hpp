#pragma once

#include <vector>

#include <jenga/game/big_int.hpp>

namespace jenga {

/// Pascal's triangle, a row at a time as it is asked for. Not for use by several threads.
class Binomials {
 public:
  /// C(n, k), which is 0 unless 0 <= k <= n.
  const BigInt& choose(int n, int k);

  /// The ways to write `total` as `parts` >= 1 ordered numbers from 0 up, of which `capped` given
  /// ones are at most `cap`.
  BigInt compositions(int total, int parts, int capped, int cap);

 private:
  std::vector<std::vector<BigInt>> rows_;
  BigInt zero_;
};

}  // namespace jenga
