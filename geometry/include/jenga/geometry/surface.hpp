#pragma once

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Surface_mesh.h>

#include <jenga/game/tower.hpp>
#include <jenga/geometry/genus.hpp>

// The boundary surface as a CGAL mesh, and the two routes to the genus that read it.
// <jenga/geometry/genus.hpp> gives the same answers without including CGAL.

namespace jenga {

/// Every coordinate of a tower's surface is a small integer, so doubles hold it exactly.
using Surface = CGAL::Surface_mesh<CGAL::Exact_predicates_inexact_constructions_kernel::Point_3>;

/// The boundary of the union of the blocks: closed, facing outward, with shared vertices, no inner
/// walls and no T-junctions. Each face is a rectangle, which may have further vertices on two
/// sides.
///
/// Time and memory follow the number of places where runs cross, not the volume.
/// Throws LimitError, before it takes the memory, if the mesh would be too large.
Surface boundary_surface(const Tower& tower);

/// g = components - (V - E + F) / 2, from the mesh's own counts.
///
/// Throws CheckFailure unless the mesh is a polyhedral closed surface (Definition 2.1): each edge
/// has two faces, and each vertex a connected link. Requires a mesh with no removed elements.
EulerCount count_euler(const Surface& surface);

/// g = components + (-N_I + N_II + 2 N_III) / 8 (Lemma 4.4), for the boundary surface of the tower.
///
/// Each vertex gets its type from the solid around it (Definition 3.1), and its angle defect from
/// the mesh. Throws CheckFailure if the two do not match, or the vertex is of no known type.
DescartesCount count_descartes(const Tower& tower, const Surface& surface);

}  // namespace jenga
