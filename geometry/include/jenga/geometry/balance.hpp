#pragma once

#include <optional>

#include <jenga/game/tower.hpp>

namespace jenga {

/// A floor where the centre of mass of all that lies above is not strictly inside the convex hull
/// of the contact.
struct Imbalance {
  int floor = 0;           ///< Floor i is the top of level i.
  bool past_last = false;  ///< True past that level's last block; false before its first.
  bool on_edge = false;    ///< The centre is exactly over that block's outer edge.
};

/// The highest floor whose load is beyond an edge; failing that, the highest whose load is exactly
/// over one; and nothing for a balanced tower. It is exact, and linear in the number of runs.
std::optional<Imbalance> find_imbalance(const Tower& tower);

/// Whether at each floor the centre of mass of all that lies above is strictly inside the convex
/// hull of the contact there. Exact. A tower must be balanced to stand, but that may not suffice:
/// <jenga/geometry/standing.hpp> decides.
bool is_balanced(const Tower& tower);

}  // namespace jenga
