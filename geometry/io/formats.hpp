#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <jenga/geometry/mesh_reader.hpp>

#include "geometry/io/buffered_writer.hpp"

// What each format offers to the dispatchers. A `text` is UTF-8 without a byte order mark.
//
// The readers are our own because CGAL's cannot be made to serve. They refuse or misread ordinary
// files of all four formats, abort on some, and allocate whatever a header claims. They report a
// failure as `false`, with no line or byte, and they are several times too slow. docs/meshes.md has
// the figures. CGAL's writers round to six digits, and can miss a full disk.

namespace jenga {

/// What the start of a file says of it.
struct Signature {
  MeshFormat format;
  bool is_certain;  ///< If not, it only opens like that format, as a tower's title might.
  bool is_binary = false;
};

std::optional<Signature> off_signature(std::string_view first_text);
std::optional<Signature> obj_signature(std::string_view first_text);
std::optional<Signature> ply_signature(std::string_view first_text);
std::optional<Signature> stl_signature(std::string_view first_text);

/// Binary STL has no keyword, so this judges by the numbers. The bytes must not be text.
bool is_binary_stl(std::string_view first_bytes);

// Each of these takes a whole file that has its format's signature.
LoadedMesh read_off(std::string_view text_or_bytes);
LoadedMesh read_obj(std::string_view text);
LoadedMesh read_ply(std::string_view text_or_bytes);
LoadedMesh read_text_stl(std::string_view text);
LoadedMesh read_binary_stl(std::string_view bytes);

// Each of these takes a valid mesh.
void write_off(BufferedWriter& out, const PolygonMesh& mesh);
void write_obj(BufferedWriter& out, const PolygonMesh& mesh);
void write_ply(BufferedWriter& out, const PolygonMesh& mesh);
void write_stl(BufferedWriter& out, const PolygonMesh& mesh);

}  // namespace jenga
