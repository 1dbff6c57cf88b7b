#pragma once

#include <cstdint>

#include <jenga/geometry/genus.hpp>

namespace jenga::tools {

/// Q(n,k), built and meshed: what the audit holds the paper's statements against.
struct MeasuredPaperTower {
  /// Requires n >= 2 and k >= 3.
  MeasuredPaperTower(int width, int levels);

  std::int64_t n;
  std::int64_t k;
  Tower tower;
  GenusReport whole;
  GenusReport without_top;
};

/// The tower less its top level, whose vertices the paper does not count (Remark 4.5).
/// Throws InputError if it has no other.
Tower without_top_level(const Tower& tower);

}  // namespace jenga::tools
