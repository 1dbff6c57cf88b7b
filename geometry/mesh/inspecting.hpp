#pragma once

#include <string_view>

#include <Eigen/Geometry>

#include <jenga/geometry/inspection.hpp>

#include "geometry/mesh/disjoint_sets.hpp"

// The steps of validating, inspecting and welding a mesh.

namespace jenga {

/// Fills in all that follows from how the faces of a valid mesh are joined, and returns which
/// points are on the boundary. It never reads a coordinate.
std::vector<bool> add_topology(const PolygonMesh& mesh, Inspection& inspection);

/// Throws CheckFailure if the angles were summed, and Descartes' genus is not Euler's.
void require_routes_agree(const Inspection& inspection);

/// Sets `angles` to the interior angle at each corner of a polygon, or returns why it has none.
///
/// In a planar polygon a reflex corner has more than pi. One that is not planar has no angles of
/// its own, so it is cut into triangles, and each corner gets the sum of theirs.
std::optional<std::string_view> find_face_angles(std::vector<Eigen::Vector3d>& corners,
                                                 std::vector<double>& angles);

/// Sets of the mesh's points, in which any two of the chosen ones are together if they are in one
/// place or closer than the distance.
DisjointSets join_close_points(const PolygonMesh& mesh, const std::vector<bool>& is_chosen,
                               double distance);

/// Throws LimitError if the mesh is past these limits, and otherwise validates it.
void validate_within_limits(const PolygonMesh& mesh);

std::string why_out_of_range(std::int64_t index, std::int64_t vertices, int first_index);

}  // namespace jenga
