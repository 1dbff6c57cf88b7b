#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include <jenga/geometry/mesh_file.hpp>

namespace jenga {

struct PictureOptions {
  std::string title;
  bool mark_types = false;
  std::optional<BlockSize> block = {};
};

/// The tower in 3D beside the paper's box description, under its title and genus.
void write_svg(std::ostream& out, const Tower& tower, const PictureOptions& options);

}  // namespace jenga
