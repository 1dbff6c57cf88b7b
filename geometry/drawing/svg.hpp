#pragma once

#include <iosfwd>

#include "geometry/drawing/picture.hpp"

namespace jenga {

/// The tower in 3D beside the paper's box description, under its title and genus.
void write_svg(std::ostream& out, const Tower& tower, const PictureOptions& options);

}  // namespace jenga
