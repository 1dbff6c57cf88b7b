// Builds the mesh floor by floor; floor_grid.hpp has the picture. Every element's number is known
// in advance, so half-edges are linked without searching, and floors are built independently.

#include <array>
#include <vector>

#include <jenga/geometry/surface.hpp>

#include "game/base/large_pages.hpp"
#include "game/base/limits.hpp"
#include "game/base/parallel.hpp"
#include "geometry/surface/floor_grid.hpp"
#include "geometry/surface/routes.hpp"

namespace jenga {
namespace {

/// A half-edge, and the vertex that it points to.
struct Side {
  Index halfedge;
  Index target;
};

/// The numbering of one floor. Point (u, w) is on line u of the level below and line w of the level
/// above. Edge e is half-edge 2e in the direction of a growing coordinate, and 2e + 1 against it.
class Floor {
 public:
  Floor(const Tower& tower, int z, const MeshSize& first)
      : below(tower, z),
        above(tower, z + 1),
        number(z),
        next_face(static_cast<Index>(first.faces)),
        points_(static_cast<std::size_t>(below.lines()) * above.lines()) {
    auto vertex = static_cast<Index>(first.vertices);
    auto edge = static_cast<Index>(first.edges);
    for (int u = 0; u < below.lines(); ++u) {
      const bool wall_below = below.is_wall(u);
      const bool solid_below = below.is_solid(u);
      for (int w = 0; w < above.lines(); ++w) {
        const bool wall_above = above.is_wall(w);
        Point& point = points_[static_cast<std::size_t>(u) * above.lines() + w];
        if (wall_below || wall_above) point.vertex = vertex++;
        if (u < below.strips() && (wall_above || solid_below)) point.along_u = 2 * edge++;
        if (w < above.strips() && (wall_below || above.is_solid(w))) point.along_w = 2 * edge++;
      }
    }
    first_upright = 2 * edge;
  }

  Index vertex(int u, int w) const { return at(u, w).vertex; }

  /// The half-edges from (u, w) to each of its neighbours.
  Side u_up(int u, int w) const { return {at(u, w).along_u, vertex(u + 1, w)}; }
  Side u_down(int u, int w) const { return {at(u - 1, w).along_u + 1, vertex(u - 1, w)}; }
  Side w_up(int u, int w) const { return {at(u, w).along_w, vertex(u, w + 1)}; }
  Side w_down(int u, int w) const { return {at(u, w - 1).along_w + 1, vertex(u, w - 1)}; }

  /// An odd level's runs lie along x, so on top of it (u, w) is (y, x), a mirror image.
  bool is_mirrored() const { return number % 2 == 1; }

  Cuts below;
  Cuts above;
  int number;
  Index next_face;
  Index first_upright = 0;

 private:
  struct Point {
    Index vertex = 0;
    Index along_u = 0;
    Index along_w = 0;
  };
  const Point& at(int u, int w) const {
    return points_[static_cast<std::size_t>(u) * above.lines() + w];
  }

  std::vector<Point> points_;
};

class Builder {
 public:
  explicit Builder(Surface& mesh) : mesh_(mesh) {}

  void add_vertices(const Floor& floor) {
    for (int u = 0; u < floor.below.lines(); ++u) {
      for (int w = 0; w < floor.above.lines(); ++w) {
        if (!floor.below.is_wall(u) && !floor.above.is_wall(w)) continue;
        const int along_u = floor.below.at[u];
        const int along_w = floor.above.at[w];
        const Vertex vertex(floor.vertex(u, w));
        mesh_.point(vertex) = floor.is_mirrored() ? Surface::Point(along_w, along_u, floor.number)
                                                  : Surface::Point(along_u, along_w, floor.number);
        // Any half-edge that arrives will do, and one runs along each wall.
        const Side leaving = floor.below.is_wall(u)
                                 ? (w > 0 ? floor.w_down(u, w) : floor.w_up(u, w))
                                 : (u > 0 ? floor.u_down(u, w) : floor.u_up(u, w));
        mesh_.set_halfedge(vertex, Halfedge(leaving.halfedge ^ 1));
      }
    }
  }

  void add_flat_faces(Floor& floor) {
    for (int u = 0; u < floor.below.strips(); ++u) {
      const bool faces_up = floor.below.is_solid(u);
      for (int w = 0; w < floor.above.strips(); ++w) {
        if (floor.above.is_solid(w) == faces_up) continue;
        const std::array sides{floor.u_up(u, w), floor.w_up(u + 1, w), floor.u_down(u + 1, w + 1),
                               floor.w_down(u, w + 1)};
        add_face(floor, sides, faces_up == floor.is_mirrored());
      }
    }
  }

  /// The walls of the level between two floors. Its line i is w = i on the lower floor and u = i on
  /// the upper, and its runs reach from the first line of the other direction to the last.
  void add_walls(Floor& lower, const Floor& upper) {
    const int lower_end = lower.below.strips();
    const int upper_end = upper.above.strips();
    Index upright = lower.first_upright;
    for (int a = 0; a < lower.above.strips(); ++a) {
      if (!lower.above.is_solid(a)) continue;
      const int b = a + 1;
      // The run's corners, anticlockwise in the lower floor's (u, w).
      const std::array feet{lower.vertex(0, a), lower.vertex(lower_end, a),
                            lower.vertex(lower_end, b), lower.vertex(0, b)};
      const std::array heads{upper.vertex(a, 0), upper.vertex(a, upper_end),
                             upper.vertex(b, upper_end), upper.vertex(b, 0)};
      const auto rise = [&](Index corner) { return Side{upright + 2 * corner, heads[corner]}; };
      const auto fall = [&](Index corner) { return Side{upright + 2 * corner + 1, feet[corner]}; };

      sides_.clear();
      for (int u = 0; u < lower_end; ++u) sides_.push_back(lower.u_up(u, a));
      sides_.push_back(rise(1));
      for (int w = upper_end; w > 0; --w) sides_.push_back(upper.w_down(a, w));
      sides_.push_back(fall(0));
      add_face(lower, sides_, lower.is_mirrored());

      sides_.clear();
      for (int u = lower_end; u > 0; --u) sides_.push_back(lower.u_down(u, b));
      sides_.push_back(rise(3));
      for (int w = 0; w < upper_end; ++w) sides_.push_back(upper.w_up(b, w));
      sides_.push_back(fall(2));
      add_face(lower, sides_, lower.is_mirrored());

      add_face(lower,
               std::array{lower.w_up(lower_end, a), rise(2), upper.u_down(b, upper_end), fall(1)},
               lower.is_mirrored());
      add_face(lower, std::array{lower.w_down(0, b), rise(0), upper.u_up(a, 0), fall(3)},
               lower.is_mirrored());
      upright += 8;
    }
  }

 private:
  /// Links a cycle of sides as a face, or the opposite half-edges if `reversed`.
  template <class Sides>
  void add_face(Floor& floor, const Sides& sides, bool reversed) {
    const Face face(floor.next_face++);
    const auto link = [&](Index halfedge, Index target, Index next) {
      mesh_.set_face(Halfedge(halfedge), face);
      mesh_.set_target(Halfedge(halfedge), Vertex(target));
      mesh_.set_next(Halfedge(halfedge), Halfedge(next));
    };
    Side previous = sides.back();
    if (reversed) {
      for (const Side side : sides) {
        link(side.halfedge ^ 1, previous.target, previous.halfedge ^ 1);
        previous = side;
      }
    } else {
      for (const Side side : sides) {
        link(previous.halfedge, previous.target, side.halfedge);
        previous = side;
      }
    }
    mesh_.set_halfedge(face, Halfedge(reversed ? previous.halfedge ^ 1 : previous.halfedge));
  }

  Surface& mesh_;
  std::vector<Side> sides_;
};

/// The half-edges take two thirds of a mesh's memory, and CGAL keeps their array private. Only an
/// explicit instantiation may name it, so one defines this function. It needs only the address.
void advise_on_halfedges(Surface& mesh, Index halfedges);

template <auto array>
struct HalfedgeArray {
  friend void advise_on_halfedges(Surface& mesh, Index halfedges) {
    advise_large_pages(&(mesh.*array)[Halfedge(0)], halfedges);
  }
};
template struct HalfedgeArray<&Surface::hconn_>;

Surface blank_mesh(Index vertices, Index edges, Index faces) {
  Surface mesh;
  mesh.reserve(vertices, edges, faces);
  mesh.resize(1, 1, 1);  // An array's address is that of its first element.
  advise_large_pages(&mesh.point(Vertex(0)), vertices);
  advise_on_halfedges(mesh, 2 * edges);
  mesh.resize(vertices, edges, faces);
  return mesh;
}

}  // namespace

Surface boundary_surface(const Tower& tower) {
  const std::vector<MeshSize> sizes = sizes_below_floors(tower);
  const MeshSize total = sizes.back();
  limits.mesh_vertices.check(total.vertices);

  Surface mesh = blank_mesh(static_cast<Index>(total.vertices), static_cast<Index>(total.edges),
                            static_cast<Index>(total.faces));
  const std::int64_t floors = tower.height() + 1;
  parallel_for_ranges(floors, 1 + floors * vertices_in_a_task / total.vertices,
                      [&](std::int64_t begin, std::int64_t end) {
                        Builder builder(mesh);
                        Floor floor(tower, static_cast<int>(begin), sizes[begin]);
                        for (int number = floor.number; number < end; ++number) {
                          builder.add_vertices(floor);
                          builder.add_flat_faces(floor);
                          if (number == tower.height()) break;
                          Floor upper(tower, number + 1, sizes[number + 1]);
                          builder.add_walls(floor, upper);
                          floor = std::move(upper);
                        }
                      });
  return mesh;
}

}  // namespace jenga
