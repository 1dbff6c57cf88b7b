// Holds a mesh to the solid, by measuring the angle defect at each of its vertices.

#include "geometry/surface/defects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <mutex>

#include <fmt/format.h>

#include "game/base/large_pages.hpp"
#include "game/base/limits.hpp"
#include "game/base/parallel.hpp"
#include "geometry/surface/measuring.hpp"
#include "geometry/surface/mesh_memory.hpp"
#include "geometry/surface/packed_point.hpp"
#include "geometry/surface/vertex_types.hpp"

namespace jenga {
namespace {

static_assert(std::max(limits.width.most, limits.levels.most) <= most_packed);

[[noreturn, gnu::cold]] void wrong_vertex(const Surface::Point& point, std::string_view fault) {
  throw CheckFailure(
      fmt::format("the vertex at ({}, {}, {}) {}", point.x(), point.y(), point.z(), fault));
}

inline int coordinate(const Surface::Point& point, int axis, int most) {
  const double value = point.cartesian_begin()[axis];
  if (!(value >= 0 && value <= most) || static_cast<int>(value) < value)
    wrong_vertex(point, "is not on the tower's grid");
  return static_cast<int>(value);
}

/// Where each vertex of a mesh is, and what the solid looks like there. Throws CheckFailure if one
/// is off the tower's grid.
struct PlacedVertices {
  PlacedVertices(const Tower& tower, const Surface& surface)
      : types(surface.num_vertices()), by_floor(tower.height() + 1) {
    resize_in_large_pages(points, types.size());
    const auto place = [&](std::int64_t begin, std::int64_t end) {
      while (begin < end) begin = place_floor(tower, &surface.point(Vertex(0)), begin, end);
    };
    parallel_for_ranges(std::ssize(types), vertices_in_a_task, place);
  }

  std::vector<PackedPoint> points;
  std::vector<VertexType> types;
  std::vector<TypeCounts> by_floor;

 private:
  /// Takes vertices for as long as they lie on one floor, and returns where it stopped.
  std::int64_t place_floor(const Tower& tower, const Surface::Point* given, std::int64_t index,
                           std::int64_t end) {
    const int width = tower.width();
    const int z = coordinate(given[index], 2, tower.height());
    // The solid is read only once for each grid line.
    std::vector<unsigned> by_x(width + 1);
    std::vector<unsigned> by_y(width + 1);
    std::array<std::int64_t, vertex_types> found{};
    for (; index < end && given[index].z() == z; ++index) {
      const int x = coordinate(given[index], 0, width);
      const int y = coordinate(given[index], 1, width);
      points[index] = pack(x, y, z);
      if (by_x[x] == 0) by_x[x] = octants_allowed(tower, z, 0, x);
      if (by_y[y] == 0) by_y[y] = octants_allowed(tower, z, 1, y);
      const VertexType type = type_of_octants(by_x[x] & by_y[y]);
      types[index] = type;
      ++found[static_cast<std::size_t>(type)];
    }
    const std::scoped_lock lock(mutex_);
    for (std::size_t type = 0; type < found.size(); ++type)
      add_vertices(by_floor[z], static_cast<VertexType>(type), found[type]);
    return index;
  }

  std::mutex mutex_;
};

/// Takes the angles of the faces at the vertex from 2 pi. Requires convex faces.
inline double angle_defect(const Surface& surface, const PackedPoint* points, Vertex vertex,
                           const Prefetcher& prefetcher) {
  const PackedPoint centre = points[vertex];
  const Halfedge first = opposite_of(surface.halfedge(vertex));
  Spoke previous(centre, points[surface.target(first)]);
  double defect = 2 * std::numbers::pi;
  Halfedge leaving = first;
  do {
    leaving = surface.next(opposite_of(leaving));
    const Spoke spoke(centre, points[surface.target(leaving)]);
    defect -= angle_at(centre, previous, spoke);
    previous = spoke;
    prefetcher.look_beyond(leaving);
  } while (leaving != first);
  return defect;
}

[[noreturn, gnu::cold]] void wrong_defect(const Surface::Point& point, double defect,
                                          VertexType type) {
  wrong_vertex(
      point,
      fmt::format("has angle defect {:.4g} pi on the mesh, but the solid around it gives {:g} pi",
                  defect / std::numbers::pi, defect_of(type) / std::numbers::pi));
}

/// A corner that is there twice could otherwise make up for one that is missing.
void check_corners_differ(const Tower& tower, const std::vector<PackedPoint>& points) {
  // Our own meshes are spared the sort, since `boundary_surface` makes points in a strict order.
  const auto building_order = [](PackedPoint point) {
    const auto [x, y, z] = unpack(point);
    return z % 2 == 0 ? pack(y, x, z) : point;
  };
  if (std::ranges::adjacent_find(points, std::greater_equal(), building_order) == points.end())
    return;
  std::vector<PackedPoint> corners = points;
  std::erase_if(corners, [&](PackedPoint point) {
    return vertex_type(tower, unpack(point)) == VertexType::flat;
  });
  std::ranges::sort(corners);
  if (const auto twice = std::ranges::adjacent_find(corners); twice != corners.end()) {
    const auto [x, y, z] = unpack(*twice);
    wrong_vertex({x, y, z}, "is in the mesh twice");
  }
}

}  // namespace

void check_corners(const Tower& tower, const DescartesCount& solid, const Surface& surface) {
  const PlacedVertices placed(tower, surface);
  const auto check_angles = [&](std::int64_t begin, std::int64_t end) {
    const Prefetcher prefetcher(surface);
    for (auto index = static_cast<Index>(begin); index < end; ++index) {
      const double defect = angle_defect(surface, placed.points.data(), Vertex(index), prefetcher);
      if (!(std::abs(defect - defect_of(placed.types[index])) <= angle_tolerance))
        wrong_defect(surface.point(Vertex(index)), defect, placed.types[index]);
    }
    // One piece also makes this short pass, so that no thread has to wait for it.
    if (begin == 0) check_corners_differ(tower, placed.points);
  };
  parallel_for_ranges(surface.num_vertices(), vertices_in_a_task, check_angles);
  for (std::size_t floor = 0; floor < placed.by_floor.size(); ++floor) {
    const TypeCounts& found = placed.by_floor[floor];
    const TypeCounts& wanted = solid.by_floor[floor];
    if (found == wanted) continue;
    throw CheckFailure(
        fmt::format("on floor {} the mesh has ({}, {}, {}) corners of types I, II and III, but the "
                    "solid has ({}, {}, {})",
                    floor, found.type_i, found.type_ii, found.type_iii, wanted.type_i,
                    wanted.type_ii, wanted.type_iii));
  }
}

MeasuredSurface measure_surface(const Tower& tower) {
  const Surface surface = boundary_surface(tower);
  MeasuredSurface measured{count_euler(surface), {}};
  const PlacedVertices placed(tower, surface);
  const Prefetcher prefetcher(surface);
  for (const Vertex vertex : surface.vertices()) {
    measured.vertices.push_back({{unpack(placed.points[vertex]), placed.types[vertex]},
                                 angle_defect(surface, placed.points.data(), vertex, prefetcher)});
  }
  return measured;
}

}  // namespace jenga
