#pragma once

#include <jenga/game/tower.hpp>
#include <jenga/geometry/polygon_mesh.hpp>

namespace jenga {

/// The boundary surface in the form that mesh programs read: triangles and strictly convex quads on
/// the same vertices. Each long wall is cut up so that no facet has three corners in a line.
PolygonMesh facet_mesh(const Tower& tower, bool triangles_only);

}  // namespace jenga
