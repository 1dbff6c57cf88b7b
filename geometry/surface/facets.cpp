#include "geometry/surface/facets.hpp"

#include <algorithm>
#include <cstdlib>

#include <jenga/geometry/surface.hpp>

namespace jenga {
namespace {

using Ring = std::vector<std::uint32_t>;

/// Zips the wall's lower side to its upper side, so that each facet has a corner on both.
template <class Emit>
void cut_wall(const std::vector<GridPoint>& points, Ring& ring, Emit emit) {
  const auto rises = [&](std::size_t from, std::size_t to) {
    return points[ring[from]].z < points[ring[to]].z;
  };
  std::size_t start = 0;
  while (!rises(start, (start + ring.size() - 1) % ring.size())) ++start;
  std::rotate(ring.begin(), ring.begin() + static_cast<std::ptrdiff_t>(start), ring.end());

  const GridPoint origin = points[ring[0]];
  const auto distance = [&](std::size_t at) {
    return std::abs(points[ring[at]].x - origin.x) + std::abs(points[ring[at]].y - origin.y);
  };
  for (std::size_t low = 0, high = ring.size() - 1; low + 1 < high;) {
    // Both sides end at the same distance, so neither runs out before the other.
    const bool step_low = distance(low + 1) <= distance(high - 1);
    const bool step_high = distance(high - 1) <= distance(low + 1);
    if (step_low && step_high) {
      emit({{ring[low], ring[low + 1], ring[high - 1], ring[high]}, 4});
    } else {
      emit({{ring[low], ring[step_low ? low + 1 : high - 1], ring[high], 0}, 3});
    }
    low += step_low ? 1 : 0;
    high -= step_high ? 1 : 0;
  }
}

}  // namespace

FacetMesh facet_mesh(const Tower& tower, bool triangles_only) {
  const Surface surface = boundary_surface(tower);
  FacetMesh mesh;
  mesh.points.reserve(surface.number_of_vertices());
  for (const Surface::Point& point : surface.points()) {
    mesh.points.push_back(
        {static_cast<int>(point.x()), static_cast<int>(point.y()), static_cast<int>(point.z())});
  }
  // A face of m sides makes at most m - 2 facets.
  mesh.facets.reserve(surface.number_of_halfedges() - 2 * surface.number_of_faces());
  const auto emit = [&](const Facet& facet) {
    const auto [a, b, c, d] = facet.corners;
    if (facet.size == 4 && triangles_only) {
      mesh.facets.insert(mesh.facets.end(), {{{a, b, c, 0}, 3}, {{a, c, d, 0}, 3}});
    } else {
      mesh.facets.push_back(facet);
    }
  };

  Ring ring;
  for (const Surface::Face_index face : surface.faces()) {
    ring.clear();
    for (const auto vertex : surface.vertices_around_face(surface.halfedge(face)))
      ring.push_back(vertex);
    if (ring.size() == 4) {
      emit({{ring[0], ring[1], ring[2], ring[3]}, 4});
    } else {
      cut_wall(mesh.points, ring, emit);
    }
  }
  return mesh;
}

}  // namespace jenga
