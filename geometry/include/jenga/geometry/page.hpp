#pragma once

#include <iosfwd>

#include <jenga/game/rules.hpp>
#include <jenga/geometry/drawing.hpp>

namespace jenga {

/// One HTML file that needs nothing else. Every number on it is computed here.
void write_page(std::ostream& out, const Tower& tower, const Rules& rules,
                const PictureOptions& options);

}  // namespace jenga
