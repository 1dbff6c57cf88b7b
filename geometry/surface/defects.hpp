#pragma once

#include <vector>

#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/vertices.hpp>

namespace jenga {

struct MeasuredVertex {
  Corner corner;  ///< Its type is read from the solid.
  double defect;  ///< Its angle defect is measured on the mesh.
};

struct MeasuredSurface {
  EulerCount euler;
  std::vector<MeasuredVertex> vertices;
};

/// Unlike `measure_genus`, this leaves comparing each type with its defect to the caller.
MeasuredSurface measure_surface(const Tower& tower);

}  // namespace jenga
