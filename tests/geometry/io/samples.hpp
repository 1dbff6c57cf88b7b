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

inline std::string binary_off(bool as_geomview, int normals = 0) {
  std::string bytes = normals > 0 ? "NOFF BINARY\n" : "OFF BINARY\n";
  const auto add = [&](std::uint32_t word) {
    bytes += bytes_of(word, as_geomview ? std::endian::big : std::endian::little);
  };
  const PolygonMesh mesh = tetrahedron();
  for (const std::uint32_t count : {4, 4, 0}) add(count);
  for (const auto& point : mesh.points) {
    for (const double coordinate : point)
      add(std::bit_cast<std::uint32_t>(static_cast<float>(coordinate)));
    for (int i = 0; i < normals; ++i) add(0);
  }
  for (std::uint32_t face = 0; face < 4; ++face) {
    add(3);
    for (const std::uint32_t vertex : mesh.face(face)) add(vertex);
    // Face f has f colour values.
    for (std::uint32_t i = 0; as_geomview && i <= face; ++i) add(face);
  }
  return bytes;
}

inline std::string text_stl(const PolygonMesh& mesh = tetrahedron()) {
  std::ostringstream out;
  out.precision(17);
  out << "solid a name\n";
  for (std::uint32_t face = 0; face < mesh.faces(); ++face) {
    out << "facet normal 0 0 1\nouter loop\n";
    for (const std::uint32_t vertex : mesh.face(face)) {
      const auto [x, y, z] = mesh.points[vertex];
      out << "vertex " << x << ' ' << y << ' ' << z << '\n';
    }
    out << "endloop\nendfacet\n";
  }
  return out.str() + "endsolid a name\n";
}

/// The first byte of its data is a line feed, and it has a list that is of no use.
template <class Length, class Index>
std::string binary_ply(std::endian order, const std::string& list_types,
                       const std::string& end = "\n") {
  const std::string format = order == std::endian::big ? "big" : "little";
  std::string bytes = with_all(
      "ply\nformat binary_" + format +
          "_endian 1.0\ncomment a\nelement vertex 4\nproperty uchar red\nproperty float z\n"
          "property short x\nproperty double y\nelement face 4\nproperty list " +
          list_types + " vertex_index\nproperty list uchar float texcoord\nend_header\n",
      "\n", end);
  const PolygonMesh mesh = tetrahedron();
  for (const auto& [x, y, z] : mesh.points) {
    bytes += "\n" + bytes_of(static_cast<float>(z), order) +
             bytes_of(static_cast<std::int16_t>(x), order) + bytes_of(y, order);
  }
  for (std::uint32_t face = 0; face < 4; ++face) {
    bytes += bytes_of(Length{3}, order);
    for (const std::uint32_t vertex : mesh.face(face))
      bytes += bytes_of(static_cast<Index>(vertex), order);
    bytes += "\1" + bytes_of(0.5F, order);
  }
  return bytes;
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
