#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include <jenga/geometry/mesh_file.hpp>

namespace jenga {

/// The direction from which a tower is seen, in degrees. The default looks into the windows of two
/// sides at once.
struct Viewpoint {
  /// Any finite angle. At 0 the eye is in front, on the side y < 0, with x running to the right.
  /// It goes anticlockwise as seen from above, so at 90 it is on the side x > n.
  double azimuth = 23;
  /// The height of the eye, from -90 (straight below) through 0 (level) to 90 (straight above).
  double elevation = 15.7;
};

/// What a drawing shows, or what a page shows when it opens.
struct PictureOptions {
  /// The heading. It may hold any bytes, and is never read as markup.
  std::string title;
  /// Marks each vertex that is in view by its type.
  bool mark_types = false;
  /// A block is n x 1 x 1 if this is not given. Its length must be n widths, to within 1%, and its
  /// height within a factor of 100 of its width.
  std::optional<BlockSize> block = {};
  /// Marks the windows and the shafts, each kind numbered from 1 in the order of `visit_holes`.
  bool mark_holes = false;
  /// Shows the plane z = floor, which is the top of that level; 0 is the ground, and the tower's
  /// height is the last. A drawing shows it from above, with all its vertices marked by type.
  std::optional<int> floor = {};
  /// Turns the camera. A drawing of a floor cannot be turned.
  std::optional<Viewpoint> view = {};
  /// Leaves a drawing only the tower or the floor and its marks, on a clear background.
  bool bare = false;
};

/// Writes one SVG file that needs nothing else. It shows any tower in a parallel projection, or one
/// of its floors, beside the paper's box description and under its title and genus.
///
/// It builds the surface to find the genus, so it takes about as long as `measure_genus`. Before it
/// writes anything, it throws InputError for options that break the conditions above, LimitError
/// for a tower too large to draw, and CheckFailure if two counts of the genus disagree. It throws
/// Error if the stream fails.
void write_svg(std::ostream& out, const Tower& tower, const PictureOptions& options);

}  // namespace jenga
