#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <vector>

#include <jenga/game/tower.hpp>
#include <jenga/geometry/genus.hpp>

namespace jenga {

struct GridPoint {
  int x = 0;
  int y = 0;
  int z = 0;
  auto operator<=>(const GridPoint&) const = default;
};

/// `flat` is any point that is no corner: inside, outside, in a face or along an edge.
enum class VertexType : std::uint8_t { flat, i, ii, iii, unknown };

struct Corner {
  GridPoint point;
  VertexType type;
};

/// Whether the unit cube with this least corner is part of a block.
inline bool is_solid(const Tower& tower, GridPoint cube) {
  if (cube.z < 0 || cube.z >= tower.height()) return false;
  const bool lies_along_x = cube.z % 2 == 0;
  const int along = lies_along_x ? cube.x : cube.y;
  const int across = lies_along_x ? cube.y : cube.x;
  return along >= 0 && along < tower.width() && tower.level(cube.z + 1).has(across + 1);
}

/// Bit x + 2y + 4z stands for the octant on the positive side of each axis whose digit is 1.
VertexType type_of_octants(std::uint8_t solid);

/// From the solid around the point (Definition 3.1); no mesh is involved.
VertexType vertex_type(const Tower& tower, GridPoint point);

/// Every point of type I, II or III, from the bottom up.
std::vector<Corner> corners_of(const Tower& tower);

/// The paper's equations (3.1) to (3.3).
constexpr double defect_of(VertexType type) {
  constexpr std::array in_half_turns{0.0, 0.5, -0.5, -1.0, 0.0};
  return in_half_turns[static_cast<std::size_t>(type)] * std::numbers::pi;
}

/// Adds `change` to the count of the type, if it is one of the three.
inline void add_vertex(TypeCounts& counts, VertexType type, int change = 1) {
  counts.type_i += type == VertexType::i ? change : 0;
  counts.type_ii += type == VertexType::ii ? change : 0;
  counts.type_iii += type == VertexType::iii ? change : 0;
}

/// Lemma 4.4. Throws CheckFailure if the counts give no whole number.
std::int64_t genus_of_types(const TypeCounts& counts, std::int64_t components);

}  // namespace jenga
