#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <jenga/geometry/mesh_file.hpp>
#include <jenga/geometry/polygon_mesh.hpp>

namespace jenga {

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

/// `OFF`, `OBJ`, `PLY` or `STL`.
std::string_view name_of(MeshFormat format);

/// The format of this name, in either case, if there is one.
std::optional<MeshFormat> mesh_format_named(std::string_view name);

}  // namespace jenga
