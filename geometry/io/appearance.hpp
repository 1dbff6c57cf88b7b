#pragma once

#include <array>
#include <cstdint>

#include <jenga/geometry/export.hpp>
#include <jenga/geometry/vertices.hpp>

// What meshes and pictures share: their colours, their sizes, and how they reach a stream.

namespace jenga {

using Colour = std::array<std::uint8_t, 3>;

/// Vermillion, blue and black from Okabe and Ito's palette for colour-blind readers, on pale wood.
constexpr Colour colour_of(VertexType type) {
  switch (type) {
    case VertexType::i:
      return {0xd5, 0x5e, 0x00};
    case VertexType::ii:
      return {0x00, 0x72, 0xb2};
    case VertexType::iii:
      return {0x00, 0x00, 0x00};
    default:
      return {0xe8, 0xd0, 0xa0};
  }
}

/// The real distance between neighbouring grid points.
struct GridSpacing {
  double across = 1;
  double up = 1;
};

/// Throws InputError if the tower cannot be made of such blocks.
GridSpacing grid_spacing(const Tower& tower, const std::optional<BlockSize>& block);

/// Throws Error if the stream fails.
void write_bytes(std::ostream& out, std::string_view bytes);

}  // namespace jenga
