#pragma once

#include <cstdint>

#include <jenga/geometry/surface.hpp>

// The steps of measuring a mesh, apart so that `measure_genus` can run them side by side.

namespace jenga {

using Vertex = Surface::Vertex_index;
using Halfedge = Surface::Halfedge_index;
using Face = Surface::Face_index;
using Index = Surface::size_type;

/// Edge e is half-edges 2e and 2e + 1. `Surface::opposite` says the same in four instructions.
inline Halfedge opposite_of(Halfedge halfedge) { return Halfedge(halfedge.idx() ^ 1); }

/// Below this many vertices a second thread costs more than it saves.
inline constexpr std::int64_t vertices_in_a_task = 30'000;

/// Counts V, E and F by walking round them. It is safe on any mesh, and throws CheckFailure unless
/// the mesh meets Definition 2.1. The other steps require a mesh that has passed.
EulerCount walk_closed_surface(const Surface& surface);

/// Adds the components and the genus to what the walk counted.
EulerCount with_genus(const Surface& surface, EulerCount count);

/// Throws CheckFailure unless the mesh's corners are exactly the solid's, each with the angle
/// defect of its type, and as many on each floor as `solid` says.
void check_corners(const Tower& tower, const DescartesCount& solid, const Surface& surface);

}  // namespace jenga
