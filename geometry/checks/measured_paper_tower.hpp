#pragma once

#include <cstdint>

#include <jenga/geometry/genus.hpp>

namespace jenga {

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

}  // namespace jenga
