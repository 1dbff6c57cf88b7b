#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

#include <jenga/geometry/mesh_file.hpp>

#include "game/base/limits.hpp"
#include "game/base/task.hpp"
#include "geometry/mesh/validation.hpp"

namespace jenga {

/// Collects what a reader finds, within the limits, and leaves out points and lines.
class MeshBuilder {
 public:
  /// The caller must have checked that the file has room for so many.
  void reserve(std::int64_t vertices, std::int64_t faces);

  std::int64_t points() const { return std::ssize(mesh_.points); }

  void add_point(const std::array<double, 3>& point) {
    limits.inspected_vertices.check(points() + 1);
    mesh_.points.push_back(point);
    step();
  }

  void add_corner(std::int64_t vertex) {
    limits.inspected_corners.check(std::ssize(mesh_.corners) + 1);
    mesh_.corners.push_back(static_cast<std::uint32_t>(vertex));
  }

  /// The corners since the last face make a polygon, or else a point or a line.
  void end_face() {
    if (mesh_.corners.size() - mesh_.face_starts.back() >= 3) {
      mesh_.face_starts.push_back(static_cast<std::uint32_t>(mesh_.corners.size()));
    } else {
      mesh_.corners.resize(mesh_.face_starts.back());
      leave_out(1);
    }
    step();
  }

  void leave_out(std::int64_t points_and_lines) { left_out_ += points_and_lines; }

  /// `note` is the scanner's, on what it skipped.
  LoadedMesh finish(MeshFormat format, const std::string& note);

 private:
  void step() {
    if (++steps_ % 16384 == 0) checkpoint();
  }

  PolygonMesh mesh_;
  std::int64_t left_out_ = 0;
  std::uint64_t steps_ = 0;
};

// The checks that the formats share. A scanner's `fail` adds the line or the byte.

/// `claim` is what the counts announce, as in "8 vertices".
std::string why_too_short(std::string_view claim);

template <class Scanner>
double checked_coordinate(const Scanner& scanner, double value) {
  if (!std::isfinite(value)) scanner.fail("a coordinate is NaN or infinite");
  return value;
}

template <class Scanner>
std::int64_t checked_index(const Scanner& scanner, std::int64_t index, std::int64_t vertices) {
  if (index < 0 || index >= vertices) scanner.fail(why_out_of_range(index, vertices, 0));
  return index;
}

}  // namespace jenga
