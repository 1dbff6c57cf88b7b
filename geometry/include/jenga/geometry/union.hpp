#pragma once

#include <cstdint>

#include <jenga/game/tower.hpp>

namespace jenga {

/// The genus by its definition: CGAL joins the blocks one by one in exact arithmetic, and the genus
/// comes from the vertices, edges and facets of that union. It shares no code with the other
/// routes.
///
/// It takes about a millisecond for each vertex of the surface, so it is for small towers. Throws
/// LimitError at once for a large one, and CheckFailure if the union's boundary is no surface.
std::int64_t genus_by_union(const Tower& tower);

}  // namespace jenga
