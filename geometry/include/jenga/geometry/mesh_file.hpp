#pragma once

#include <iosfwd>
#include <optional>

#include <jenga/game/tower.hpp>
#include <jenga/geometry/polygon_mesh.hpp>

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

/// The mesh that `write_mesh` writes, with faces anticlockwise from outside. Time and memory follow
/// its size. Throws InputError for a block that the tower cannot have, and LimitError for too large
/// a mesh.
PolygonMesh tower_mesh(const Tower& tower, const MeshOptions& options = {});

/// Writes any mesh, in linear time. Throws Error if the stream fails, and InputError, before it
/// writes, if the mesh is not valid or the format cannot hold it: STL has only triangles, in single
/// precision and without colour.
void write_polygon_mesh(std::ostream& out, const PolygonMesh& mesh, MeshFormat format);

}  // namespace jenga
