#pragma once

#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Nef_polyhedron_3.h>

#include <jenga/game/tower.hpp>

// Nef polyhedra take a minute to compile, so only union.cpp and its test include this.

namespace jenga {

using Nef = CGAL::Nef_polyhedron_3<CGAL::Exact_predicates_exact_constructions_kernel>;

Nef union_of_blocks(const Tower& tower);

/// Throws CheckFailure unless the solid's boundary is a closed surface.
std::int64_t genus_of_boundary(Nef&& solid);

}  // namespace jenga
