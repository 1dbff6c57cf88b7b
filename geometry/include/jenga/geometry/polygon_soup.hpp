#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace jenga {

/// Faces as a file lists them, which need not make a surface. A half-edge mesh could not hold that.
struct PolygonSoup {
  std::vector<std::array<double, 3>> points;
  std::vector<std::uint32_t> corners;         ///< Every face's vertices, one face after another.
  std::vector<std::uint32_t> face_starts{0};  ///< Into `corners`, and one more for the end.

  std::uint32_t faces() const { return static_cast<std::uint32_t>(face_starts.size() - 1); }
  std::span<const std::uint32_t> face(std::uint32_t index) const {
    return std::span(corners).subspan(face_starts[index],
                                      face_starts[index + 1] - face_starts[index]);
  }
};

}  // namespace jenga
