#pragma once

#include <vector>

#include <jenga/geometry/vertices.hpp>

namespace jenga {

struct MeasuredVertex {
  Corner corner;
  double defect;
};

/// Each vertex of the tower's surface, with its type and the angle defect measured on the mesh.
/// Unlike `count_descartes`, it leaves comparing the two to the caller.
std::vector<MeasuredVertex> measure_defects(const Tower& tower);

}  // namespace jenga
