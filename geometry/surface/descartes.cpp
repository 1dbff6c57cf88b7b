#include <cmath>
#include <mutex>
#include <numbers>

#include <Eigen/Geometry>
#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/geometry/vertices.hpp>

#include "game/base/parallel.hpp"
#include "geometry/mesh/angle.hpp"
#include "geometry/surface/defects.hpp"
#include "geometry/surface/routes.hpp"
#include "geometry/surface/vertex_types.hpp"

namespace jenga {
namespace {

Eigen::Map<const Eigen::Vector3d> position(const Surface& surface, Surface::Vertex_index vertex) {
  return Eigen::Map<const Eigen::Vector3d>(surface.point(vertex).cartesian_begin());
}

/// 2 pi, less the angles of the faces at the vertex. Requires convex faces.
double angle_defect(const Surface& surface, Surface::Vertex_index vertex) {
  const Eigen::Vector3d centre = position(surface, vertex);
  const Surface::Halfedge_index first = surface.halfedge(vertex);
  Eigen::Vector3d previous = position(surface, surface.source(first)) - centre;
  double defect = 2 * std::numbers::pi;
  for (auto arriving = surface.next_around_target(first);;
       arriving = surface.next_around_target(arriving)) {
    const Eigen::Vector3d spoke = position(surface, surface.source(arriving)) - centre;
    defect -= angle_between(previous, spoke);
    if (arriving == first) return defect;
    previous = spoke;
  }
}

[[noreturn]] void fail(const Surface::Point& point, std::string_view fault) {
  throw CheckFailure(
      fmt::format("the vertex at ({}, {}, {}) {}", point.x(), point.y(), point.z(), fault));
}

GridPoint on_grid(const Tower& tower, const Surface::Point& point) {
  const auto coordinate = [&](double value, int most) {
    if (!(value >= 0 && value <= most) || static_cast<int>(value) != value)
      fail(point, "is not on the tower's grid");
    return static_cast<int>(value);
  };
  return {coordinate(point.x(), tower.width()), coordinate(point.y(), tower.width()),
          coordinate(point.z(), tower.height())};
}

VertexType checked_type(const Tower& tower, GridPoint point, const Surface& surface,
                        Surface::Vertex_index vertex) {
  const VertexType type = vertex_type(tower, point);
  if (type == VertexType::unknown) fail(surface.point(vertex), "is of no known type");
  if (const double defect = angle_defect(surface, vertex);
      std::abs(defect - defect_of(type)) > angle_tolerance) {
    fail(
        surface.point(vertex),
        fmt::format("has angle defect {:.4g} pi on the mesh, but the solid around it gives {:g} pi",
                    defect / std::numbers::pi, defect_of(type) / std::numbers::pi));
  }
  return type;
}

void add(TypeCounts& sum, const TypeCounts& counts) {
  sum.type_i += counts.type_i;
  sum.type_ii += counts.type_ii;
  sum.type_iii += counts.type_iii;
}

}  // namespace

DescartesCount descartes_of(const Tower& tower, const Surface& surface, std::int64_t components) {
  DescartesCount count;
  count.by_floor.resize(tower.height() + 1);
  std::mutex mutex;
  parallel_for_ranges(
      surface.number_of_vertices(), vertices_in_a_task, [&](std::int64_t begin, std::int64_t end) {
        std::vector<std::pair<int, TypeCounts>> floors;
        for (auto index = static_cast<Surface::size_type>(begin); index < end; ++index) {
          const Surface::Vertex_index vertex(index);
          const GridPoint point = on_grid(tower, surface.point(vertex));
          if (floors.empty() || floors.back().first != point.z)
            floors.emplace_back(point.z, TypeCounts{});
          add_vertex(floors.back().second, checked_type(tower, point, surface, vertex));
        }
        const std::scoped_lock lock(mutex);
        for (const auto& [floor, counts] : floors) {
          add(count.by_floor[floor], counts);
          add(count.types, counts);
        }
      });
  count.genus = genus_of_types(count.types, components);
  return count;
}

DescartesCount count_descartes(const Tower& tower, const Surface& surface) {
  check_closed_surface(surface);
  return descartes_of(tower, surface, count_components(surface));
}

std::vector<MeasuredVertex> measure_defects(const Tower& tower) {
  const Surface surface = boundary_surface(tower);
  std::vector<MeasuredVertex> vertices;
  for (const Surface::Vertex_index vertex : surface.vertices()) {
    const GridPoint point = on_grid(tower, surface.point(vertex));
    vertices.push_back({{point, vertex_type(tower, point)}, angle_defect(surface, vertex)});
  }
  return vertices;
}

}  // namespace jenga
