#pragma once

#include <vector>

#include "game/count/binomials.hpp"

namespace jenga {

/// Steps through the ways to write a total as ordered parts from 0 up, in lexicographic order. The
/// first and the last part are at most `end_cap`. Requires that there is a way.
class Composition {
 public:
  Composition(int total, int parts, int end_cap);

  const std::vector<int>& parts() const { return parts_; }

  /// After the last, returns to the first and gives false.
  bool advance();

  BigInt count(Binomials& binomials) const;

  /// Requires 0 <= rank < count.
  void seek(BigInt rank, Binomials& binomials);

 private:
  int size() const { return static_cast<int>(parts_.size()); }
  int least(int index, int rest) const;
  void fill_from(int index, int rest);

  int total_;
  int end_cap_;
  std::vector<int> parts_;
};

}  // namespace jenga
