#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace jenga {

/// Points, and polygons that name them by index. The polygons need not make a surface, so this can
/// hold any file, which a half-edge mesh cannot. A square cut into two triangles has the `corners`
/// {0, 1, 2, 0, 2, 3} and the `face_starts` {0, 3, 6}.
struct PolygonMesh {
  std::vector<std::array<double, 3>> points = {};
  /// The vertices of every face in order round it, one face after another.
  std::vector<std::uint32_t> corners = {};
  /// Where each face starts in `corners`, and then where the last one ends.
  std::vector<std::uint32_t> face_starts = {0};
  /// Red, green and blue for each point, or nothing. Only the writers use it.
  std::vector<std::array<std::uint8_t, 3>> colours = {};

  std::uint32_t faces() const { return static_cast<std::uint32_t>(face_starts.size() - 1); }

  /// The vertices of a face. The mesh must be valid, and the index less than `faces()`.
  std::span<const std::uint32_t> face(std::uint32_t index) const {
    return {corners.data() + face_starts[index], corners.data() + face_starts[index + 1]};
  }

  void add_face(std::span<const std::uint32_t> vertices) {
    corners.insert(corners.end(), vertices.begin(), vertices.end());
    face_starts.push_back(static_cast<std::uint32_t>(corners.size()));
  }
};

/// Throws InputError, naming the point or the face, unless the members agree with each other, every
/// coordinate is finite, and every face has at least three vertices, all of which exist. It takes
/// linear time. Each public function that takes a mesh calls this first.
void validate(const PolygonMesh& mesh);

}  // namespace jenga
