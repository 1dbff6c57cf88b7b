#include "tests/support/nef_union.hpp"

#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Nef_nary_union_3.h>
#include <CGAL/Nef_polyhedron_3.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/boost/graph/generators.h>

#include <jenga/geometry/mesh_file.hpp>
#include <jenga/geometry/vertices.hpp>

namespace jenga::test {
namespace {

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Point = Kernel::Point_3;
using Mesh = CGAL::Surface_mesh<Point>;
using Nef = CGAL::Nef_polyhedron_3<Kernel>;

Nef box(GridPoint a, GridPoint b) {
  Mesh mesh;
  CGAL::make_hexahedron(Point(a.x, a.y, a.z), Point(b.x, a.y, a.z), Point(b.x, b.y, a.z),
                        Point(a.x, b.y, a.z), Point(a.x, b.y, b.z), Point(a.x, a.y, b.z),
                        Point(b.x, a.y, b.z), Point(b.x, b.y, b.z), mesh);
  return Nef(mesh);
}

Nef union_of_blocks(const Tower& tower) {
  const int n = tower.width();
  CGAL::Nef_nary_union_3<Nef> blocks;
  for (int z = 1; z <= tower.height(); ++z) {
    for (int s = 1; s <= n; ++s) {
      if (!tower.level(z).has(s)) continue;
      blocks.add_polyhedron(z % 2 == 1 ? box({0, s - 1, z - 1}, {n, s, z})
                                       : box({s - 1, 0, z - 1}, {s, n, z}));
    }
  }
  return blocks.get_union();
}

}  // namespace

std::int64_t genus_of_union(const Tower& tower) {
  const Nef solid = union_of_blocks(tower);
  // A facet with c boundary cycles counts 2 - c, and each has two half-facets.
  std::int64_t twice_faces = 0;
  for (auto facet = solid.halffacets_begin(); facet != solid.halffacets_end(); ++facet) {
    twice_faces += 2 - std::distance(facet->facet_cycles_begin(), facet->facet_cycles_end());
  }
  const auto count = [](std::size_t size) { return static_cast<std::int64_t>(size); };
  const std::int64_t euler =
      count(solid.number_of_vertices()) - count(solid.number_of_edges()) + twice_faces / 2;
  return count(solid.number_of_volumes()) - 1 - euler / 2;
}

bool surface_bounds_union(const Tower& tower) {
  const PolygonMesh facets = tower_mesh(tower, {.triangulate = true});
  Mesh mesh;
  for (const auto& [x, y, z] : facets.points) mesh.add_vertex(Point(x, y, z));
  for (std::uint32_t face = 0; face < facets.faces(); ++face) {
    const auto corners = facets.face(face);
    mesh.add_face(std::vector<Mesh::Vertex_index>(corners.begin(), corners.end()));
  }
  return Nef(mesh).symmetric_difference(union_of_blocks(tower)).is_empty();
}

}  // namespace jenga::test
