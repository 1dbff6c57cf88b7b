#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <jenga/game/tower.hpp>
#include <jenga/geometry/polygon_mesh.hpp>

// The programs that one would write first. The searches use the paper's rules.

namespace jenga::baseline {

/// The exposed unit squares of a voxel grid, through `Surface_mesh::add_face`; Euler only.
std::int64_t genus_by_unit_squares(const Tower& tower);

struct Played {
  std::int64_t max_genus;
  std::size_t towers;
};

/// Breadth-first, with towers as strings in a `std::unordered_set`.
Played play_with_strings(int n, int k);

/// The greatest genus for k = 2..most_levels, from one table, trying every (blocks, runs) for
/// every state.
std::vector<std::int64_t> maxima_by_plain_table(int n, int most_levels);

/// V - E + F of a mesh file, which CGAL's `read_polygon_mesh` reads into a `Surface_mesh`.
/// Throws InputError if CGAL refuses the file.
std::int64_t euler_by_cgal_reader(const std::string& path);

/// Writes OFF with CGAL's `write_OFF`. Throws Error if that fails.
void write_by_cgal(const PolygonMesh& mesh, const std::string& path);

/// The verdict from GLPK's simplex method on the whole programme: four forces at each contact,
/// three equations for each block, and the least force made as great as it can be. It is in
/// floating point, and has no certificate.
std::string verdict_by_plain_simplex(const Tower& tower);

}  // namespace jenga::baseline
