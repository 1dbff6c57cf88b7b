#pragma once

#include <cstdint>
#include <vector>

#include <jenga/game/tower.hpp>

// Where two levels meet, the sides of their runs cut the floor into a grid. Here `X.X` lies under
// `.X.`, seen from above:
//
//     o---o   o---o     Each point of the grid is a vertex, unless it is a corner of the
//     | ^ |   | ^ |     floor that neither level reaches. A cell is a face if it has solid
//     o---o---o---o     on one side only: facing up (^) or down (v). Every edge of a face
//     |   | v |   |     or a wall runs between neighbouring points, so there can be no
//     o---o---o---o     T-junction.
//     | ^ |   | ^ |
//     o---o   o---o

namespace jenga {

/// The lines at which a level changes between block and gap, and the two edges of the floor.
struct Cuts {
  /// For level 0 and the one above the top, which have no blocks, only the edges.
  Cuts(const Tower& tower, int number);

  std::vector<int> at;
  bool starts_solid = false;

  int lines() const { return static_cast<int>(at.size()); }
  int strips() const { return lines() - 1; }
  int runs() const { return (strips() + (starts_solid ? 1 : 0)) / 2; }

  /// Strip i lies between lines i and i + 1.
  bool is_solid(int strip) const {
    return strip >= 0 && strip < strips() && (strip % 2 == 0) == starts_solid;
  }
  /// Only an edge of the floor can have no block beside it.
  bool is_wall(int line) const {
    return line == 0 ? starts_solid : line < strips() || is_solid(line - 1);
  }
};

struct MeshSize {
  std::int64_t vertices = 0;
  std::int64_t edges = 0;
  std::int64_t faces = 0;
};

/// Element i is the size of all that lies below floor i, levels 1..i included; the last is the size
/// of the whole mesh. It is for memory and limits: the routes to the genus count for themselves.
std::vector<MeshSize> sizes_below_floors(const Tower& tower);

inline std::int64_t mesh_vertices(const Tower& tower) {
  return sizes_below_floors(tower).back().vertices;
}

}  // namespace jenga
