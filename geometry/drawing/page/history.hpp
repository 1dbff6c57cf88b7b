#pragma once

#include <cstdint>
#include <vector>

#include <jenga/game/rules.hpp>
#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/vertices.hpp>

namespace jenga {

struct TypeChange {
  GridPoint point;
  VertexType before;
  VertexType after;
};

/// A position, and how it came from the one before.
struct Moment {
  Move move = {};
  int building_level = 0;
  std::int64_t genus = 0;
  bool balanced = false;
  TypeCounts types = {};
  std::vector<TypeChange> changes = {};
};

struct History {
  Tower first;
  std::vector<Moment>
      moments;  ///< The first has no move, and all the first tower's corners as changes.
};

/// From the start to a legal tower; an illegal one is its own only moment. Throws LimitError for
/// too long a game, and CheckFailure if the vertex types and the runs ever disagree on the genus.
History history_of(const Tower& tower, const Rules& rules);

}  // namespace jenga
