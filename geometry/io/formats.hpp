#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <jenga/geometry/mesh_file.hpp>

#include "geometry/io/buffered_writer.hpp"

// What each format offers to the dispatchers. A `text` is UTF-8 without a byte order mark.
//
// The readers are our own because those of CGAL 5.5 name no line or byte when they fail, and
// allocate whatever a header claims. CGAL's writers round to six digits, and can miss a full disk.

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
std::optional<Signature> binary_stl_signature(std::string_view first_bytes);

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
