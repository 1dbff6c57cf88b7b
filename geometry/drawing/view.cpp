#include "geometry/drawing/view.hpp"

#include <Eigen/Geometry>

namespace jenga {

View::View(double relative_height) {
  // Low enough to look into the holes, and in no simple ratio, so that no line of sight grazes an
  // edge.
  const Eigen::Vector3d eye = Eigen::Vector3d(0.3907, -0.9205, 0.2811).normalized();
  const Eigen::Vector3d right = Eigen::Vector3d::UnitZ().cross(eye).normalized();
  const Eigen::Vector3d stretch(1, 1, relative_height);
  projection_.row(0) = right.cwiseProduct(stretch);
  projection_.row(1) = right.cross(eye).cwiseProduct(stretch);
  toward_eye_ = eye.cwiseQuotient(stretch);
}

Eigen::Vector2d View::project(GridPoint point) const {
  return projection_ * Eigen::Vector3i(point.x, point.y, point.z).cast<double>();
}

bool View::sees(const Tower& tower, GridPoint point) const {
  // Walks the cubes on the line, always through the wall that it reaches next.
  const Eigen::Vector3i step(1, -1, 1);
  const Eigen::Vector3d crossing_time = toward_eye_.cwiseAbs().cwiseInverse();
  Eigen::Vector3i cube(point.x, point.y - 1, point.z);
  Eigen::Vector3d next_wall = crossing_time;
  while (cube.x() < tower.width() && cube.y() >= 0 && cube.z() < tower.height()) {
    if (is_solid(tower, {cube.x(), cube.y(), cube.z()})) return false;
    Eigen::Index axis = 0;
    next_wall.minCoeff(&axis);
    cube[axis] += step[axis];
    next_wall[axis] += crossing_time[axis];
  }
  return true;
}

}  // namespace jenga
