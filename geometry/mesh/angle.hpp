#pragma once

#include <cmath>
#include <numbers>

#include <Eigen/Geometry>

namespace jenga {

/// From 0 to pi. Requires vectors that are not zero.
inline double angle_between(const Eigen::Vector3d& a, const Eigen::Vector3d& b) {
  // The two early returns are what atan2 gives, at a tenth of its cost.
  const double cosine = a.dot(b);
  if (cosine == 0) return std::numbers::pi / 2;
  const double sine_squared = a.cross(b).squaredNorm();
  if (sine_squared == 0) return cosine > 0 ? 0 : std::numbers::pi;
  return std::atan2(std::sqrt(sine_squared), cosine);
}

}  // namespace jenga
