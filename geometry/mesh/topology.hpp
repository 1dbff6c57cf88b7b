#pragma once

#include <vector>

#include <jenga/geometry/inspection.hpp>

namespace jenga {

/// Fills in all that follows from how the faces of a valid mesh are joined, and returns which
/// points are on the boundary. It never reads a coordinate.
std::vector<bool> add_topology(const PolygonMesh& mesh, Inspection& inspection);

/// Throws CheckFailure if the angles were summed, and Descartes' genus is not Euler's.
void require_routes_agree(const Inspection& inspection);

}  // namespace jenga
