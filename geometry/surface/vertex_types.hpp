#pragma once

#include <cstdint>

#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/vertices.hpp>

namespace jenga {

inline constexpr std::size_t vertex_types = static_cast<std::size_t>(VertexType::unknown) + 1;

/// Bit x + 2y + 4z stands for the octant on the positive side of each axis whose digit is 1.
VertexType type_of_octants(std::uint8_t solid);

/// Reads which of the eight cubes round each point of one floor are solid.
class SolidAtFloor {
 public:
  SolidAtFloor(const Tower& tower, int z)
      : width_(tower.width()),
        along_x_(level_or_null(tower, z % 2 == 0 ? z + 1 : z)),
        along_y_(level_or_null(tower, z % 2 == 0 ? z : z + 1)),
        octants_along_x_(z % 2 == 0 ? 0b1111'0000 : 0b0000'1111) {}

  /// Requires a point of the floor.
  VertexType type_at(int x, int y) const {
    const unsigned within_x = (x > 0 ? before_x : 0) | (x < width_ ? ~before_x : 0);
    const unsigned within_y = (y > 0 ? before_y : 0) | (y < width_ ? ~before_y : 0);
    return type_of_octants(static_cast<std::uint8_t>(
        (octants_along_x_ & within_x & blocks_beside(along_x_, y, before_y)) |
        (~octants_along_x_ & within_y & blocks_beside(along_y_, x, before_x))));
  }

 private:
  // These are the octants on the negative side of an axis.
  static constexpr unsigned before_x = 0b0101'0101;
  static constexpr unsigned before_y = 0b0011'0011;

  static const Level* level_or_null(const Tower& tower, int number) {
    return number >= 1 && number <= tower.height() ? &tower.level(number) : nullptr;
  }

  /// The octants on each side of a line on which the level has a block.
  static unsigned blocks_beside(const Level* level, int line, unsigned before) {
    if (level == nullptr) return 0;
    return (level->has(line) ? before : 0) | (level->has(line + 1) ? ~before : 0);
  }

  int width_;
  const Level* along_x_;  ///< Of the two levels that meet here, the one whose blocks lie along x.
  const Level* along_y_;
  unsigned octants_along_x_;  ///< The four octants that are in that level.
};

/// Adds to the count of the type, if it is one of the three.
inline void add_vertices(TypeCounts& counts, VertexType type, std::int64_t number) {
  counts.type_i += type == VertexType::i ? number : 0;
  counts.type_ii += type == VertexType::ii ? number : 0;
  counts.type_iii += type == VertexType::iii ? number : 0;
}

/// Applies Lemma 4.4. Throws CheckFailure if the counts give no whole number.
std::int64_t genus_of_types(const TypeCounts& counts, std::int64_t components);

}  // namespace jenga
