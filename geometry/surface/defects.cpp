// Holds a mesh to the solid, by measuring the angle defect at each of its vertices.

#include "geometry/surface/defects.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <mutex>
#include <numbers>
#include <utility>

#include <Eigen/Geometry>
#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/parallel.hpp"
#include "geometry/mesh/angle.hpp"
#include "geometry/surface/routes.hpp"
#include "geometry/surface/vertex_types.hpp"

namespace jenga {
namespace {

Eigen::Map<const Eigen::Vector3d> position(const Surface& surface, Vertex vertex) {
  return Eigen::Map<const Eigen::Vector3d>(surface.point(vertex).cartesian_begin());
}

/// Takes the angles of the faces at the vertex from 2 pi. Requires convex faces.
inline double angle_defect(const Surface& surface, Vertex vertex) {
  const Eigen::Vector3d centre = position(surface, vertex);
  const Halfedge first = opposite_of(surface.halfedge(vertex));
  Eigen::Vector3d previous = position(surface, surface.target(first)) - centre;
  double defect = 2 * std::numbers::pi;
  Halfedge leaving = first;
  do {
    leaving = surface.next(opposite_of(leaving));
    const Eigen::Vector3d spoke = position(surface, surface.target(leaving)) - centre;
    defect -= angle_between(previous, spoke);
    previous = spoke;
  } while (leaving != first);
  return defect;
}

[[noreturn, gnu::cold]] void wrong_vertex(const Surface::Point& point, std::string_view fault) {
  throw CheckFailure(
      fmt::format("the vertex at ({}, {}, {}) {}", point.x(), point.y(), point.z(), fault));
}

inline int coordinate(const Surface::Point& point, int axis, int most) {
  const double value = point.cartesian_begin()[axis];
  if (!(value >= 0 && value <= most) || static_cast<int>(value) != value)
    wrong_vertex(point, "is not on the tower's grid");
  return static_cast<int>(value);
}

GridPoint on_grid(const Tower& tower, const Surface::Point& point) {
  return {coordinate(point, 0, tower.width()), coordinate(point, 1, tower.width()),
          coordinate(point, 2, tower.height())};
}

[[noreturn, gnu::cold]] void wrong_defect(const Surface::Point& point, double defect,
                                          VertexType type) {
  wrong_vertex(
      point,
      fmt::format("has angle defect {:.4g} pi on the mesh, but the solid around it gives {:g} pi",
                  defect / std::numbers::pi, defect_of(type) / std::numbers::pi));
}

/// Numbers the grid points in the order in which `boundary_surface` makes them.
std::int64_t building_order(GridPoint point) {
  const auto [major, minor] =
      point.z % 2 == 0 ? std::pair{point.x, point.y} : std::pair{point.y, point.x};
  return std::int64_t{point.z} << 40 | std::int64_t{major} << 20 | minor;
}

/// A corner that is there twice could otherwise make up for one that is missing.
void check_corners_differ(const Tower& tower, const Surface& surface) {
  std::vector<GridPoint> corners;
  for (const Surface::Point& point : surface.points()) {
    if (vertex_type(tower, on_grid(tower, point)) != VertexType::flat)
      corners.push_back(on_grid(tower, point));
  }
  std::ranges::sort(corners);
  if (const auto twice = std::ranges::adjacent_find(corners); twice != corners.end())
    wrong_vertex({twice->x, twice->y, twice->z}, "is in the mesh twice");
}

}  // namespace

void check_corners(const Tower& tower, const DescartesCount& solid, const Surface& surface) {
  std::vector<TypeCounts> by_floor(tower.height() + 1);
  std::atomic<bool> is_in_order = true;
  std::mutex mutex;
  parallel_for_ranges(
      surface.num_vertices(), vertices_in_a_task, [&](std::int64_t begin, std::int64_t end) {
        auto index = static_cast<Index>(begin);
        std::int64_t previous =
            index == 0 ? -1 : building_order(on_grid(tower, surface.point(Vertex(index - 1))));
        // Each round takes a stretch of vertices that lie on one floor.
        while (index < end) {
          const int z = on_grid(tower, surface.point(Vertex(index))).z;
          const SolidAtFloor floor(tower, z);
          std::array<std::int64_t, vertex_types> found{};
          for (; index < end && surface.point(Vertex(index)).z() == z; ++index) {
            const Surface::Point& place = surface.point(Vertex(index));
            const GridPoint point{coordinate(place, 0, tower.width()),
                                  coordinate(place, 1, tower.width()), z};
            if (std::exchange(previous, building_order(point)) >= building_order(point))
              is_in_order = false;
            const VertexType type = floor.type_at(point.x, point.y);
            const double defect = angle_defect(surface, Vertex(index));
            if (!(std::abs(defect - defect_of(type)) <= angle_tolerance))
              wrong_defect(place, defect, type);
            ++found[static_cast<std::size_t>(type)];
          }
          const std::scoped_lock lock(mutex);
          for (std::size_t type = 0; type < found.size(); ++type)
            add_vertices(by_floor[z], static_cast<VertexType>(type), found[type]);
        }
      });
  // Points in a strict order are all different, which spares our own meshes a sort.
  if (!is_in_order) check_corners_differ(tower, surface);
  for (std::size_t floor = 0; floor < by_floor.size(); ++floor) {
    const TypeCounts& found = by_floor[floor];
    const TypeCounts& wanted = solid.by_floor[floor];
    if (found == wanted) continue;
    throw CheckFailure(
        fmt::format("on floor {} the mesh has ({}, {}, {}) corners of types I, II and III, but the "
                    "solid has ({}, {}, {})",
                    floor, found.type_i, found.type_ii, found.type_iii, wanted.type_i,
                    wanted.type_ii, wanted.type_iii));
  }
}

DescartesCount count_descartes(const Tower& tower, const Surface& surface) {
  walk_closed_surface(surface);
  DescartesCount count = count_vertex_types(tower);
  check_corners(tower, count, surface);
  return count;
}

MeasuredSurface measure_surface(const Tower& tower) {
  const Surface surface = boundary_surface(tower);
  MeasuredSurface measured{count_euler(surface), {}};
  for (const Vertex vertex : surface.vertices()) {
    const GridPoint point = on_grid(tower, surface.point(vertex));
    measured.vertices.push_back(
        {{point, vertex_type(tower, point)}, angle_defect(surface, vertex)});
  }
  return measured;
}

}  // namespace jenga
