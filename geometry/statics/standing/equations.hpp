#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "geometry/statics/standing/checker.hpp"

// Each block has three equations, which say that the forces under it carry its load.

namespace jenga::statics {

/// The weight of a block with all that presses on it, and the moments of that weight about the
/// block's low side and its low end.
struct Load {
  std::int64_t force;
  std::int64_t across;
  std::int64_t along;
};

/// The load of a block with nothing on it. The weight must be even.
inline Load own_load(std::int64_t weight, int width) {
  return {weight, weight / 2, weight / 2 * width};
}

/// The corners of a contact, named as the upper block sees them. Corner 0 is at its low side and
/// towards its low end, and corner 3 is opposite.
struct CornerIndices {
  explicit CornerIndices(int level) : along(level % 2 == 1 ? 1 : 2), across(3 - along) {}
  int along;
  int across;
};

struct Entry {
  int row;
  int coefficient;
};
using Column = std::vector<Entry>;  ///< Of a matrix, without its zeros.

/// The left sides of the equations of the blocks that rest on the contacts, in the order of a Load.
/// The level under the first contact is the ground, and has none.
struct Equations {
  explicit Equations(std::span<const SmallContact> contacts);

  std::map<std::pair<int, int>, int> first_rows;  ///< By level and slot.
  std::vector<Column> columns;                    ///< One for each corner of each contact.
};

/// Changes the forces, each by as small a part of itself as it can, until they are all above 0 and
/// carry the loads but for rounding. There is a load for each block that rests on the contacts,
/// without what these contacts put on it. Returns false if it gives up, which proves nothing.
bool shift_forces(std::span<SmallContact> contacts, std::span<const Load> loads);

}  // namespace jenga::statics
