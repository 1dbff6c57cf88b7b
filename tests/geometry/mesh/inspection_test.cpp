#include <cmath>
#include <numbers>
#include <sstream>

#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/inspection.hpp>
#include <jenga/geometry/mesh_file.hpp>
#include <jenga/geometry/mesh_reader.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/towers.hpp"

namespace jenga::test {
namespace {

using Faces = std::vector<std::vector<std::uint32_t>>;
using Points = std::vector<std::array<double, 3>>;
using std::numbers::pi;

/// Without points, they lie on a twisted curve, so that no four are in a plane.
Inspection inspected(const Faces& faces, Points points = {}) {
  for (int i = points.empty() ? 0 : 20; i < 20; ++i)
    points.push_back({std::cos(i), std::sin(2.3 * i), 0.01 * i * i});
  PolygonMesh mesh{points, {}};
  for (const auto& face : faces) {
    mesh.corners.insert(mesh.corners.end(), face.begin(), face.end());
    mesh.face_starts.push_back(static_cast<std::uint32_t>(mesh.corners.size()));
  }
  return inspect(mesh);
}

Faces with_tetrahedron(Faces faces, std::uint32_t a, std::uint32_t b, std::uint32_t c,
                       std::uint32_t d) {
  faces.insert(faces.end(), {{a, c, b}, {a, b, d}, {b, c, d}, {a, d, c}});
  return faces;
}

/// A 4 by 4 grid with its sides glued: a torus, or with a twist a Klein bottle.
Faces glued_grid(bool twisted) {
  const auto at = [&](std::uint32_t i, std::uint32_t j) {
    return i % 4 * 4 + (twisted && i == 4 ? 4 - j : j) % 4;
  };
  Faces faces;
  for (std::uint32_t cell = 0; cell < 16; ++cell) {
    const std::uint32_t i = cell / 4;
    const std::uint32_t j = cell % 4;
    faces.push_back({at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)});
  }
  return faces;
}

Inspection prism(const std::vector<std::array<double, 2>>& outline, double lift = 0,
                 double scale = 1) {
  const auto n = static_cast<std::uint32_t>(outline.size());
  Points points;
  Faces faces(2);
  for (std::uint32_t i = 0; i < n; ++i) {
    for (const double z : {0.0, i == 0 ? 1 + lift : 1})
      points.push_back({scale * outline[i][0], scale * outline[i][1], scale * z});
    faces[0].push_back(2 * i);
    faces[1].push_back(2 * i + 1);
    faces.push_back({2 * i, (2 * i + 2) % (2 * n), (2 * i + 3) % (2 * n), 2 * i + 1});
  }
  return inspected(faces, points);
}

TEST_CASE("The genus is by component, whatever the winding or the unused vertices") {
  Faces faces = with_tetrahedron(glued_grid(false), 16, 17, 18, 19);
  std::swap(faces[5][0], faces[5][2]);
  const Inspection both = inspected(faces);
  CHECK(both.components.at(0).genus == 1);
  CHECK(both.components.at(1).genus == 0);
  CHECK(both.genus == 1);
  CHECK(both.genus_descartes == 1);
  CHECK(inspected(with_tetrahedron({}, 3, 5, 7, 9)).vertices == 4);
}

TEST_CASE("What is no closed orientable surface has no genus, and a place at fault") {
  const Faces one = with_tetrahedron({}, 0, 1, 2, 3);
  const auto check = [](const Faces& faces, bool closed, bool manifold,
                        std::optional<bool> orientable, const char* fault) {
    const Inspection found = inspected(faces);
    CHECK_CONTAINS(found.fault.value_or(""), fault);
    CHECK(found.closed == closed);
    CHECK(found.manifold == manifold);
    CHECK(found.orientable == orientable);
    CHECK_FALSE((found.genus || found.genus_descartes));
  };
  check({one.begin() + 1, one.end()}, false, true, true, "edge 0-1 is in 1 face");
  check(with_tetrahedron(one, 2, 3, 4, 5), false, false, std::nullopt, "edge 2-3 is in 4 faces");
  check(with_tetrahedron(one, 3, 4, 5, 6), true, false, true, "vertex 3 has a disconnected link");
  check(glued_grid(true), true, true, false, "across edge");
  check({}, false, true, true, "no faces");
}

TEST_CASE("A reflex corner counts as such, on a planar face or a warped one, at any scale") {
  const double lift = GENERATE(0.0, 1e-5);
  const double scale = GENERATE(1e-200, 1.0, 1e200);
  const Inspection found = prism({{2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 0}}, lift, scale);
  CHECK(found.genus_descartes == 0);
  for (std::size_t vertex = 0; vertex < 12; ++vertex)
    CHECK(std::abs(found.defects.at(vertex) - (vertex / 2 == 2 ? -pi : pi) / 2) < 1e-4);
}

TEST_CASE("Where angles are undefined, Descartes says why and Euler still answers") {
  const Inspection repeated = prism({{0, 0}, {1, 0}, {1, 0}, {0, 1}});
  CHECK_CONTAINS(repeated.why_no_descartes.value_or(""), "length 0");
  CHECK(repeated.genus == 0);
  CHECK_FALSE(repeated.genus_descartes);
  CHECK_CONTAINS(prism({{0, 0}, {2, 2}, {2, 0}, {0, 1}}).why_no_descartes.value_or(""),
                 "crosses itself");
  CHECK_CONTAINS(prism({{0, 0}, {1, 0}, {2, 0}, {3, 0}}).why_no_descartes.value_or(""),
                 "in a line");
}

TEST_CASE("An exported tower is inspected to the same genus") {
  std::mt19937 random(10);
  for (int trial = 0; trial < 100; ++trial) {
    const Tower tower = random_tower(random, 8, 6);
    std::stringstream file;
    write_mesh(file, tower, MeshFormat::off, {trial % 2 == 0, trial % 3 == 0});
    const Inspection found = inspect(read_mesh(file).mesh);
    REQUIRE(found.genus == genus_by_runs(tower));
    REQUIRE(found.genus_descartes == found.genus);
  }
}

}  // namespace
}  // namespace jenga::test
