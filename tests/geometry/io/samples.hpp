#pragma once

#include <algorithm>
#include <bit>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <jenga/game/errors.hpp>
#include <jenga/geometry/mesh_file.hpp>

#include "tests/support/catch.hpp"

// What the readers' tests share. Every sample file holds the same tetrahedron.

namespace jenga::test {

inline PolygonMesh tetrahedron() {
  return {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1.5}},
          {0, 2, 1, 0, 1, 3, 1, 2, 3, 0, 3, 2},
          {0, 3, 6, 9, 12}};
}

inline LoadedMesh loaded(const std::string& bytes) {
  std::istringstream in(bytes);
  return read_mesh(in);
}

inline std::string saved(const PolygonMesh& mesh, MeshFormat format) {
  std::ostringstream out;
  write_mesh(out, mesh, format);
  return out.str();
}

inline std::string with_first(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

inline std::string with_all(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

template <class Number>
std::string bytes_of(Number number, std::endian order = std::endian::little) {
  auto bytes = std::bit_cast<std::array<char, sizeof number>>(number);
  if (order != std::endian::native) std::ranges::reverse(bytes);
  return {bytes.begin(), bytes.end()};
}

/// Checks that the file holds the tetrahedron, however it numbers the vertices.
inline void check_is_tetrahedron(const std::string& bytes, MeshFormat format,
                                 const std::string& note = "") {
  CAPTURE(bytes);
  const LoadedMesh found = loaded(bytes);
  const PolygonMesh wanted = tetrahedron();
  CHECK(found.format == format);
  CHECK(found.mesh.points.size() == 4);
  REQUIRE(found.mesh.face_starts == wanted.face_starts);
  for (std::size_t i = 0; i < wanted.corners.size(); ++i)
    CHECK(found.mesh.points.at(found.mesh.corners[i]) == wanted.points[wanted.corners[i]]);
  REQUIRE(found.notes.size() == (note.empty() ? 0U : 1U));
  if (!note.empty()) CHECK_CONTAINS(found.notes[0], note);
}

/// Checks that each file is refused with those words, and with the place as a field.
inline void check_refusals(const std::vector<std::pair<std::string, std::string>>& files) {
  for (const auto& file : files) {
    CAPTURE(file.first, file.second);
    try {
      loaded(file.first);
      FAIL_CHECK("it was read");
    } catch (const InputError& error) {
      CHECK_CONTAINS(error.what(), file.second);
      CHECK((error.place.line || error.place.byte));
    }
  }
}

}  // namespace jenga::test
