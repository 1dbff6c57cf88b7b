#pragma once

#include <cstdint>
#include <string>

#include "geometry/surface/defects.hpp"

namespace jenga {

/// Q(n,k), built and meshed, which the audit holds the paper's statements against.
struct MeasuredPaperTower {
  /// Requires n >= 2 and k >= 3.
  MeasuredPaperTower(int width, int levels);

  std::string name() const;

  std::int64_t n;
  std::int64_t k;
  Tower tower;
  MeasuredSurface surface;
  TypeCounts types;              ///< They are counted on the solid, and not on the surface.
  TypeCounts types_without_top;  ///< These are the ones that the paper counts.
};

}  // namespace jenga
