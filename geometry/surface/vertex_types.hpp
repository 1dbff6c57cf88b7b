#pragma once

#include <cstdint>

#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/vertices.hpp>

namespace jenga {

/// Bit x + 2y + 4z stands for the octant on the positive side of each axis whose digit is 1.
VertexType type_of_octants(std::uint8_t solid);

/// Adds to the count of the type, if it is one of the three.
inline void add_vertices(TypeCounts& counts, VertexType type, std::int64_t number) {
  counts.type_i += type == VertexType::i ? number : 0;
  counts.type_ii += type == VertexType::ii ? number : 0;
  counts.type_iii += type == VertexType::iii ? number : 0;
}

/// Applies Lemma 4.4. Throws CheckFailure if the counts give no whole number.
std::int64_t genus_of_types(const TypeCounts& counts, std::int64_t components);

}  // namespace jenga
