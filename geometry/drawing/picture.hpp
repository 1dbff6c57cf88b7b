#pragma once

#include <string>
#include <string_view>

#include <jenga/game/rules.hpp>
#include <jenga/geometry/drawing.hpp>
#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/mesh_file.hpp>
#include <jenga/geometry/vertices.hpp>

#include "game/base/limit.hpp"

// What the SVG drawing and the HTML page have in common.

namespace jenga {

namespace limits {
inline constexpr Limit marked_holes{"marked_holes", 10'000, "holes marked in a drawing"};
}  // namespace limits

/// Throws LimitError if the tower is too large to draw.
void check_picture_size(const Tower& tower);

/// Checks the size too, and throws CheckFailure if the routes disagree.
GenusReport measure_for_picture(const Tower& tower);

/// Throws InputError if the tower has no such floor, or an angle of the view is out of range.
void check_picture_options(const Tower& tower, const PictureOptions& options);

/// A block's height over its width. Throws InputError if no picture could show it.
double relative_height(const Tower& tower, const PictureOptions& options);

/// Any bytes, as text that is safe in XML and HTML, attributes included.
std::string escape_markup(std::string_view text);

/// `#rrggbb`.
std::string css_colour(VertexType type);

/// Does what `write_page` does, and says whether the page holds a game.
bool write_tower_page(std::ostream& out, const Tower& tower, const Rules& rules,
                      const PictureOptions& options);

}  // namespace jenga
