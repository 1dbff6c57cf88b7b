#pragma once

#include <optional>
#include <string_view>

#include <jenga/geometry/mesh_file.hpp>

// The readers are our own because those of CGAL 5.5 are ten times slower, name no line or byte when
// they fail, and allocate whatever a header claims.

namespace jenga {

/// What the start of a file says of it.
struct Signature {
  LoadedMesh (*read)(std::string_view whole_file);  ///< It takes bytes, or else UTF-8 text.
  MeshFormat format;
  bool is_certain;  ///< If not, it only opens like that format, as a tower's title might.
  bool is_binary = false;
};

std::optional<Signature> off_signature(std::string_view first_text);
std::optional<Signature> obj_signature(std::string_view first_text);
std::optional<Signature> ply_signature(std::string_view first_text);
std::optional<Signature> text_stl_signature(std::string_view first_text);

/// Binary STL has no keyword, so this judges by the numbers.
std::optional<Signature> binary_stl_signature(std::string_view first_bytes);

}  // namespace jenga
