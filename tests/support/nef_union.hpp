#pragma once

#include <cstdint>

#include <jenga/game/tower.hpp>

// The definition of a tower's surface: CGAL's exact Boolean union of its blocks. One file holds all
// that touches Nef polyhedra, since they take a minute to compile.

namespace jenga::test {

/// From the union's own vertices, edges and facets.
std::int64_t genus_of_union(const Tower& tower);

/// Whether the facets that are exported enclose exactly the union.
bool surface_bounds_union(const Tower& tower);

}  // namespace jenga::test
