#pragma once

#include <iosfwd>
#include <optional>

#include <jenga/game/tower.hpp>

namespace jenga {

enum class MeshFormat { off, obj, ply, stl };

struct BlockSize {
  double length = 0;
  double width = 0;
  double height = 0;
};

struct MeshOptions {
  bool triangulate = false;   ///< STL always is.
  bool colour_types = false;  ///< Colours each vertex by its type. STL has no colour.
  /// n x 1 x 1 if not given. Levels are square, so the length must be n widths, to within 1%.
  std::optional<BlockSize> block = {};
};

/// Writes the boundary surface, cut into triangles and strictly convex quads on the same vertices.
/// STL is binary, and the others are text. Throws InputError for options that the format or the
/// tower cannot have, LimitError for too large a mesh, and Error if the stream fails.
void write_mesh(std::ostream& out, const Tower& tower, MeshFormat format,
                const MeshOptions& options = {});

}  // namespace jenga
