#pragma once

#include <cstdint>
#include <vector>

#include <jenga/game/tower.hpp>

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

/// From an array over all subsets, in order.
int rods_over_all_subsets(int rods);

}  // namespace jenga::baseline
