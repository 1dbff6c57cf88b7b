#pragma once

#include <cstdint>

#include <jenga/geometry/polygon_mesh.hpp>

namespace jenga {

struct WeldCounts {
  std::int64_t joined_vertices = 0;  ///< How many gave way to another.
  std::int64_t collapsed_faces = 0;  ///< How many shrank to a line or a point, and were removed.
};

/// Joins the vertices of faces that are in one place or closer than `distance`, and so any chain of
/// such vertices. The first of each group takes the place of the others in every face. No point is
/// moved or renumbered, and an edge that shrinks to a point is removed.
///
/// Throws InputError if the mesh is not valid, or the distance is negative or not finite, and
/// LimitError if the mesh is too large. The time is about V log V.
WeldCounts weld(PolygonMesh& mesh, double distance);

/// The distance within which points differ only by rounding: 1e-9 of the diagonal of the box round
/// the faces. Throws InputError if the mesh is not valid, and takes linear time.
double coincidence_distance(const PolygonMesh& mesh);

}  // namespace jenga
