#include <atomic>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/parallel.hpp"
#include "geometry/mesh/disjoint_sets.hpp"
#include "geometry/surface/routes.hpp"

namespace jenga {
namespace {

using Vertex = Surface::Vertex_index;
using Halfedge = Surface::Halfedge_index;
using Index = Surface::size_type;

[[noreturn]] void fail(const char* element, std::int64_t number, const char* fault) {
  throw CheckFailure(fmt::format("not a closed surface: {} {} {}", element, number, fault));
}

/// Walks round a vertex, from face to face, and returns how many it meets.
std::int64_t check_fan(const Surface& surface, Vertex vertex) {
  const Halfedge first = surface.halfedge(vertex);
  if (first == Surface::null_halfedge()) fail("vertex", vertex, "is in no face");
  std::int64_t degree = 0;
  Halfedge arriving = first;
  for (; degree == 0 || arriving != first; ++degree) {
    const Surface::Face_index face = surface.face(arriving);
    if (face == Surface::null_face() || face == surface.face(surface.opposite(arriving))) {
      fail("edge", arriving / 2, "is not in exactly two faces");
    }
    // With `prev` undoing `next`, the walk is a permutation, and must come back to its start.
    const Halfedge leaving = surface.next(arriving);
    if (surface.target(arriving) != vertex || surface.prev(leaving) != arriving ||
        surface.face(leaving) != face) {
      fail("vertex", vertex, "has faces that do not join up");
    }
    arriving = surface.opposite(leaving);
  }
  return degree;
}

}  // namespace

void check_closed_surface(const Surface& surface) {
  if (surface.has_garbage()) throw InputError("the mesh has removed elements; collect its garbage");
  std::atomic<std::int64_t> in_fans = 0;
  parallel_for_ranges(surface.number_of_vertices(), vertices_in_a_task,
                      [&](std::int64_t begin, std::int64_t end) {
                        std::int64_t degrees = 0;
                        for (auto vertex = static_cast<Index>(begin); vertex < end; ++vertex)
                          degrees += check_fan(surface, Vertex(vertex));
                        in_fans += degrees;
                      });
  // One fan from each vertex covers every half-edge exactly when no vertex has a second fan.
  if (in_fans == surface.number_of_halfedges()) return;
  std::vector<std::int64_t> degrees(surface.number_of_vertices());
  for (const Halfedge halfedge : surface.halfedges()) ++degrees.at(surface.target(halfedge));
  for (const Vertex vertex : surface.vertices()) {
    if (check_fan(surface, vertex) != degrees[vertex])
      fail("vertex", vertex, "has a disconnected link");
  }
}

std::int64_t count_components(const Surface& surface) {
  DisjointSets sets(surface.number_of_vertices());
  for (Index index = 0; index < surface.number_of_halfedges(); index += 2) {
    sets.unite(surface.target(Halfedge(index)), surface.target(Halfedge(index + 1)));
  }
  return sets.sets();
}

EulerCount euler_of(const Surface& surface, std::int64_t components) {
  EulerCount count{surface.number_of_vertices(), surface.number_of_edges(),
                   surface.number_of_faces(), components};
  const std::int64_t characteristic = count.vertices - count.edges + count.faces;
  if (characteristic % 2 != 0) {
    throw CheckFailure(
        fmt::format("V - E + F is {}, but a closed surface's is even", characteristic));
  }
  count.genus = components - characteristic / 2;
  return count;
}

EulerCount count_euler(const Surface& surface) {
  check_closed_surface(surface);
  return euler_of(surface, count_components(surface));
}

}  // namespace jenga
