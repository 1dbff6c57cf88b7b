#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "geometry/io/byte_scanner.hpp"
#include "geometry/io/text_scanner.hpp"

namespace jenga {

enum class PlyType { int8, uint8, int16, uint16, int32, uint32, int64, uint64, float32, float64 };

struct PlyProperty {
  /// What the mesh takes from a property. The first three are numbered as the axes are.
  enum class Role { x, y, z, polygon, triangle_strips, none };

  PlyType type;
  std::optional<PlyType> length_type;  ///< Only a list has one.
  Role role;
};

/// A table of the file, such as `vertex` or `face`.
struct PlyElement {
  std::string_view name;
  std::int64_t count;
  std::int64_t line;  ///< Where the header declares it.
  std::vector<PlyProperty> properties = {};
};

struct PlyHeader {
  TextScanner body;
  std::optional<ByteOrder> byte_order = {};  ///< Text has none.
  std::vector<PlyElement> elements = {};
};

/// Throws InputError unless the header is whole, says where the positions and the indices are, and
/// announces no more than the rest of the file could hold.
PlyHeader read_ply_header(std::string_view file);

}  // namespace jenga
