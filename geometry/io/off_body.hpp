#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

#include <fmt/format.h>

#include <jenga/geometry/polygon_soup.hpp>

#include "game/base/limit.hpp"

// What follows the keyword of an OFF file.

namespace jenga {

namespace limits {
inline constexpr Limit off_vertices{"off_vertices", 20'000'000, "vertices in an OFF file"};
inline constexpr Limit off_corners{"off_corners", 90'000'000, "face corners in an OFF file"};
}  // namespace limits

/// The prefixes of `[ST][C][N]OFF`, each of which adds numbers to a vertex.
struct OffPrefixes {
  bool texture = false;
  bool colour = false;
  bool normal = false;

  int extra_numbers() const { return (texture ? 2 : 0) + (colour ? 4 : 0) + (normal ? 3 : 0); }
};

/// `body` is UTF-8 with LF, and a NUL follows it. It begins on the given line.
PolygonSoup read_off_text(std::string_view body, std::int64_t line, OffPrefixes prefixes);

/// The body of `file` begins at the offset.
PolygonSoup read_off_binary(std::string_view file, std::size_t offset, OffPrefixes prefixes);

/// Reads vertices and faces, and makes the checks that text and binary share. `Source` gives
/// `real()`, `integer()`, `end_vertex()`, `end_face()`, `numbers_left()` (an upper bound),
/// `expect_end()` and `fail(cause)`, which adds the place.
template <class Source>
PolygonSoup read_off_elements(Source& source, std::int64_t vertices, std::int64_t faces) {
  if (vertices < 0 || faces < 0) source.fail("a count is negative");
  if (const std::int64_t room = source.numbers_left();
      vertices > room || faces > room || 3 * vertices + 4 * faces > room) {
    source.fail(
        fmt::format("the file is too short for {} vertices and {} faces: it is cut off, or the "
                    "counts are wrong",
                    vertices, faces));
  }
  limits::off_vertices.check(vertices);

  PolygonSoup soup;
  soup.points.resize(vertices);
  for (auto& point : soup.points) {
    for (double& coordinate : point) {
      coordinate = source.real();
      if (!std::isfinite(coordinate)) source.fail("a coordinate is NaN or infinite");
    }
    source.end_vertex();
  }
  for (std::int64_t face = 0; face < faces; ++face) {
    const std::int64_t size = source.integer();
    if (size < 3)
      source.fail(fmt::format("face {} has {} vertices, and needs at least 3", face, size));
    if (size > source.numbers_left())
      source.fail(fmt::format("the file is too short for a face of {} vertices", size));
    limits::off_corners.check(std::ssize(soup.corners) + size);
    for (std::int64_t corner = 0; corner < size; ++corner) {
      const std::int64_t vertex = source.integer();
      if (vertex < 0 || vertex >= vertices) {
        source.fail(
            fmt::format("vertex index {} is out of range: there are {} vertices, numbered from 0",
                        vertex, vertices));
      }
      soup.corners.push_back(static_cast<std::uint32_t>(vertex));
    }
    soup.face_starts.push_back(static_cast<std::uint32_t>(soup.corners.size()));
    source.end_face();
  }
  source.expect_end();
  return soup;
}

}  // namespace jenga
