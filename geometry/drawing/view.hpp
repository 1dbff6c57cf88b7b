#pragma once

#include <Eigen/Core>

#include <jenga/geometry/vertices.hpp>

namespace jenga {

/// A parallel view from the front, the right and above, so that the faces seen are -y, +x and +z.
class View {
 public:
  explicit View(double relative_height);

  /// Rightward and downward, in block widths.
  Eigen::Vector2d project(GridPoint point) const;

  /// Whether the line of sight from the point meets no block.
  bool sees(const Tower& tower, GridPoint point) const;

 private:
  Eigen::Matrix<double, 2, 3> projection_;
  Eigen::Vector3d toward_eye_;  // in grid units
};

}  // namespace jenga
