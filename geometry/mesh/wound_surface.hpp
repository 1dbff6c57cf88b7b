#pragma once

#include <jenga/geometry/polygon_mesh.hpp>

namespace jenga {

/// Whether the faces of a valid mesh make a closed surface, and are all wound the same way. Most
/// meshes do, and this is several times faster than finding what is wrong with one that does not.
bool is_closed_and_wound_alike(const PolygonMesh& mesh);

}  // namespace jenga
