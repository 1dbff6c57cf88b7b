#include <CGAL/boost/graph/Euler_operations.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/geometry/surface.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/towers.hpp"

namespace jenga::test {
namespace {

TEST_CASE("A surface is a valid, closed mesh of convex faces") {
  std::mt19937 random(6);
  for (int trial = 0; trial < 200; ++trial) {
    const Tower tower = random_tower(random, 8, 5);
    CAPTURE(to_string(tower));
    const Surface surface = boundary_surface(tower);
    REQUIRE(CGAL::is_valid_polygon_mesh(surface));
    REQUIRE(CGAL::is_closed(surface));
    for (const auto face : surface.faces()) {
      // A closed path along the axes that turns four times is a rectangle.
      int corners = 0;
      for (const auto side : surface.halfedges_around_face(surface.halfedge(face))) {
        const auto along = [&](Surface::Halfedge_index h) {
          return surface.point(surface.target(h)) - surface.point(surface.source(h));
        };
        const double turn = along(side) * along(surface.next(side));
        REQUIRE(turn >= 0);
        corners += turn == 0 ? 1 : 0;
      }
      REQUIRE(corners == 4);
    }
  }
}

TEST_CASE("A surface's size follows the crossings of runs, not the volume") {
  std::vector<Level> levels(1000, Level(1000));
  for (int i = 0; i < 1000; ++i) {
    for (int slot = 2 + i % 400; slot < 600 + i % 399; ++slot) levels[i].set(slot);
  }
  CHECK(boundary_surface(Tower(levels)).number_of_faces() < 30'000);
}

TEST_CASE("The Euler route refuses what is not a closed surface") {
  const Surface box = boundary_surface(parse_word("X"));
  CHECK(count_euler(box).genus == 0);

  Surface open = box;
  CGAL::Euler::remove_face(*open.halfedges().begin(), open);
  open.collect_garbage();
  CHECK_CONTAINS(message_of<CheckFailure>([&] { count_euler(open); }), "exactly two faces");

  Surface stray = box;
  stray.add_vertex({5, 5, 5});
  CHECK_CONTAINS(message_of<CheckFailure>([&] { count_euler(stray); }), "in no face");

  Surface pinched = box;
  const Surface::Vertex_index kept(0);
  const Surface::Vertex_index merged(7);
  for (const auto halfedge : box.halfedges_around_target(box.halfedge(merged)))
    pinched.set_target(halfedge, kept);
  pinched.remove_vertex(merged);
  pinched.collect_garbage();
  CHECK_CONTAINS(message_of<CheckFailure>([&] { count_euler(pinched); }), "disconnected link");
}

TEST_CASE("The Descartes route notices when the mesh and the solid differ") {
  const Tower tower = parse_word("X../XXX/X.X");
  Surface surface = boundary_surface(tower);
  CHECK(count_descartes(tower, surface).genus == 0);
  CHECK_CONTAINS(message_of<CheckFailure>([&] { count_descartes(Tower::full(3, 3), surface); }),
                 "angle defect");
  surface.point(Surface::Vertex_index(0)) = {0.5, 0, 0};
  CHECK_THROWS_AS(count_descartes(tower, surface), CheckFailure);
}

}  // namespace
}  // namespace jenga::test
