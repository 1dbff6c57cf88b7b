#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <jenga/game/tower.hpp>
#include <jenga/geometry/polygon_mesh.hpp>

namespace jenga {

enum class MeshFormat { off, obj, ply, stl };

/// `off`, `obj`, `ply` or `stl`.
std::string to_string(MeshFormat format);

struct LoadedMesh {
  MeshFormat format = MeshFormat::off;
  PolygonMesh mesh = {};
  /// A sentence for each kind of thing in the file that the mesh leaves out, such as its lines.
  std::vector<std::string> notes = {};
};

/// Reads OFF, OBJ, PLY or STL, text or binary, and tells which from the content. Open the stream in
/// binary mode. docs/meshes.md lists the forms that are accepted.
///
/// Vertices are joined as the file's position indices say, and nothing is repaired. STL has no
/// indices, so its corners are welded at their `coincidence_distance`.
///
/// Throws InputError with the line or the byte at fault, or LimitError. Time and memory follow the
/// size of the file, whatever its counts claim; what is no mesh is refused from its first mebibyte.
LoadedMesh read_mesh(std::istream& in);

/// The format of the file that begins with these bytes, if it is surely a mesh; 4 KiB is usually
/// enough. A tower file or a word never is. Nor is an OFF file without its keyword, which
/// `read_mesh` still reads. Only the first mebibyte is looked at.
std::optional<MeshFormat> mesh_format_of(std::string_view first_bytes);

/// Writes any mesh, in linear time. STL is binary, and the others are text. Throws Error if the
/// stream fails, and InputError, before it writes, if the mesh is not valid or the format cannot
/// hold it: STL has only triangles, in single precision and without colour.
void write_mesh(std::ostream& out, const PolygonMesh& mesh, MeshFormat format);

/// Writes a tower's surface; `write`, in <jenga/geometry/export.hpp>, does so with options. Throws
/// LimitError for too large a mesh, and Error if the stream fails.
void write_mesh(std::ostream& out, const Tower& tower, MeshFormat format);

}  // namespace jenga
