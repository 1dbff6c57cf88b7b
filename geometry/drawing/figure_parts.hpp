#pragma once

#include <optional>
#include <span>
#include <vector>

#include <jenga/geometry/holes.hpp>

#include "geometry/drawing/sketch.hpp"
#include "geometry/drawing/view.hpp"

// The signs and the pictures from which svg.cpp puts a figure together. Each picture marks those
// of the given corners and holes that it can show.

namespace jenga {

inline constexpr std::string_view shaft_colour = "#7a1f5c";

/// A hole as the parts of a figure need it.
struct MarkedHole {
  HoleKind kind;
  int number;  ///< From 1, among the holes of its kind.
  int level;
  /// In the tower's frame. For a window it is the middle of the gap, and for a shaft the middle of
  /// the opening in the floor.
  Eigen::Vector3d centre;
};

/// In the order of `visit_holes`.
std::vector<MarkedHole> holes_to_mark(const Tower& tower);

/// Each sign has its own shape as well as its own colour, so that they stay apart in grey print.
void mark_vertex(Sketch& sketch, VertexType type, const Spot& at, double radius);

/// A light disc for a window and a dark diamond for a shaft, with the number inside.
void mark_hole(Sketch& sketch, HoleKind kind, std::optional<int> number, const Spot& at,
               double radius);

/// The styles of the blocks under a floor and of those on it, in a plan.
inline constexpr std::string_view lower_block_style = R"(fill="#f3dfb6" stroke="#5c4322")";
inline constexpr std::string_view upper_block_style = R"(fill="#cfa870" stroke="#5c4322")";

/// The tower in 3D, no larger than `room`. A window is marked in its nearer mouth, and a shaft
/// through the wood that hides it.
Sketch draw_tower(const Tower& tower, const View& view, const Spot& room,
                  std::span<const Corner> corners, std::span<const MarkedHole> holes);

/// The paper's box description. It shows windows, and a line at the floor if given. Its labels are
/// the numbers of the levels and a key.
Sketch draw_boxes(const Tower& tower, double most_height, std::span<const MarkedHole> holes,
                  std::optional<int> floor, bool has_labels = true);

/// One floor from above, which shows shafts and hides no corner.
Sketch draw_floor(const Tower& tower, int floor, std::span<const Corner> corners,
                  std::span<const MarkedHole> holes, bool numbers_slots);

/// A small plan of each floor that has one of the shafts, from the bottom up.
std::vector<Sketch> draw_shaft_plans(const Tower& tower, std::span<const MarkedHole> holes);

/// How many rows or columns to go from one number to the next, so that they are at least `apart`
/// pixels apart.
inline int numbering_step(double cell, double apart) {
  int step = 1;
  while (step * cell < apart) step *= step == 1 ? 5 : 2;
  return step;
}

}  // namespace jenga
