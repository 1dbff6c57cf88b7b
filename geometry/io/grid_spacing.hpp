#pragma once

#include <optional>

#include <jenga/geometry/export.hpp>

namespace jenga {

/// The real distance between neighbouring grid points.
struct GridSpacing {
  double across = 1;
  double up = 1;
};

/// Throws InputError if the tower cannot be made of such blocks.
GridSpacing grid_spacing(const Tower& tower, const std::optional<BlockSize>& block);

}  // namespace jenga
