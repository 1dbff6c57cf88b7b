#include "geometry/surface/facets.hpp"

#include <algorithm>
#include <cmath>

#include <jenga/geometry/surface.hpp>

namespace jenga {
namespace {

using Ring = std::vector<std::uint32_t>;

/// Zips the wall's lower side to its upper side, so that each facet has a corner on both.
template <class Emit>
void cut_wall(const std::vector<std::array<double, 3>>& points, Ring& ring, Emit emit) {
  const auto rises = [&](std::size_t from, std::size_t to) {
    return points[ring[from]][2] < points[ring[to]][2];
  };
  std::size_t start = 0;
  while (!rises(start, (start + ring.size() - 1) % ring.size())) ++start;
  std::rotate(ring.begin(), ring.begin() + static_cast<std::ptrdiff_t>(start), ring.end());

  const std::array<double, 3>& origin = points[ring[0]];
  const auto distance = [&](std::size_t at) {
    return std::abs(points[ring[at]][0] - origin[0]) + std::abs(points[ring[at]][1] - origin[1]);
  };
  for (std::size_t low = 0, high = ring.size() - 1; low + 1 < high;) {
    // Both sides end at the same distance, so neither runs out before the other.
    const bool step_low = distance(low + 1) <= distance(high - 1);
    const bool step_high = distance(high - 1) <= distance(low + 1);
    if (step_low && step_high) {
      emit(std::array{ring[low], ring[low + 1], ring[high - 1], ring[high]});
    } else {
      emit(std::array{ring[low], ring[step_low ? low + 1 : high - 1], ring[high]});
    }
    low += step_low ? 1 : 0;
    high -= step_high ? 1 : 0;
  }
}

}  // namespace

PolygonMesh facet_mesh(const Tower& tower, bool triangles_only) {
  const Surface surface = boundary_surface(tower);
  PolygonMesh mesh;
  mesh.points.reserve(surface.number_of_vertices());
  for (const Surface::Point& point : surface.points())
    mesh.points.push_back({point.x(), point.y(), point.z()});
  // A face of m sides makes at most m - 2 facets, which have the most corners if all are triangles.
  const std::size_t most_facets = surface.number_of_halfedges() - 2 * surface.number_of_faces();
  mesh.face_starts.reserve(most_facets + 1);
  mesh.corners.reserve(3 * most_facets);
  const auto emit = [&](std::span<const std::uint32_t> facet) {
    if (facet.size() == 4 && triangles_only) {
      mesh.add_face(facet.first(3));
      mesh.add_face(std::array{facet[0], facet[2], facet[3]});
    } else {
      mesh.add_face(facet);
    }
  };

  Ring ring;
  for (const Surface::Face_index face : surface.faces()) {
    ring.clear();
    for (const auto vertex : surface.vertices_around_face(surface.halfedge(face)))
      ring.push_back(vertex);
    if (ring.size() == 4) {
      emit(ring);
    } else {
      cut_wall(mesh.points, ring, emit);
    }
  }
  return mesh;
}

}  // namespace jenga
