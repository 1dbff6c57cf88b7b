// Euler's route. It reads nothing but how the mesh is linked, and walks round all that it counts.

#include <atomic>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/parallel.hpp"
#include "geometry/mesh/disjoint_sets.hpp"
#include "geometry/surface/measuring.hpp"
#include "geometry/surface/mesh_memory.hpp"

namespace jenga {
namespace {

[[noreturn, gnu::cold]] void not_closed(const char* element, std::int64_t number,
                                        const char* fault) {
  throw CheckFailure(fmt::format("not a closed surface: {} {} {}", element, number, fault));
}

/// Walks round a face, and returns how many sides it has. Each link is checked before it is used.
std::int64_t walk_round(const Surface& surface, Face face, const Prefetcher& prefetcher) {
  const Index halfedges = surface.num_halfedges();
  const Halfedge first = surface.halfedge(face);
  if (first.idx() >= halfedges) not_closed("face", face, "has no edges");
  if (surface.face(first) != face) not_closed("face", face, "has edges that do not join up");
  std::int64_t sides = 0;
  Halfedge side = first;
  Halfedge next = surface.next(first);
  do {
    // Since `prev` undoes `next`, no side is reached twice, and the walk must come back.
    if (next.idx() >= halfedges || surface.prev(next) != side || surface.face(next) != face)
      not_closed("face", face, "has edges that do not join up");
    side = std::exchange(next, surface.next(next));
    if (surface.face(opposite_of(side)) == face)
      not_closed("edge", side / 2, "is not in exactly two faces");
    prefetcher.look_beyond(side);
    ++sides;
  } while (side != first);
  if (sides < 3) not_closed("face", face, "has fewer than three edges");
  return sides;
}

/// Walks round a vertex from face to face, and returns how many edges it meets. Requires that every
/// half-edge is a side of a face.
std::int64_t walk_round(const Surface& surface, Vertex vertex, const Prefetcher& prefetcher) {
  const Halfedge first = surface.halfedge(vertex);
  if (first.idx() >= surface.num_halfedges()) not_closed("vertex", vertex, "is in no face");
  std::int64_t degree = 0;
  for (Halfedge arriving = first; degree == 0 || arriving != first; ++degree) {
    if (surface.target(arriving) != vertex)
      not_closed("vertex", vertex, "has faces that do not join up");
    prefetcher.look_beyond(arriving);
    arriving = opposite_of(surface.next(arriving));
  }
  return degree;
}

/// Returns how many half-edges the walks pass in all.
template <class Element>
std::int64_t walk_round_each(const Surface& surface, Index elements) {
  std::atomic<std::int64_t> halfedges = 0;
  parallel_for_ranges(elements, vertices_in_a_task, [&](std::int64_t begin, std::int64_t end) {
    const Prefetcher prefetcher(surface);
    std::int64_t passed = 0;
    for (auto index = static_cast<Index>(begin); index < end; ++index)
      passed += walk_round(surface, Element(index), prefetcher);
    halfedges += passed;
  });
  return halfedges;
}

/// Names a half-edge that the walks round the faces, or else round the vertices, have missed.
[[noreturn]] void blame_missed_halfedge(const Surface& surface, bool by_faces) {
  std::vector<bool> is_walked(surface.num_halfedges());
  const auto mark = [&](Halfedge halfedge) {
    for (; !is_walked[halfedge];
         halfedge = by_faces ? surface.next(halfedge) : surface.next_around_target(halfedge))
      is_walked[halfedge] = true;
  };
  if (by_faces) {
    for (const Face face : surface.faces()) mark(surface.halfedge(face));
  } else {
    for (const Vertex vertex : surface.vertices()) mark(surface.halfedge(vertex));
  }
  Index missed = 0;
  while (is_walked[missed]) ++missed;
  if (by_faces) not_closed("edge", missed / 2, "is not in exactly two faces");
  const Vertex vertex = surface.target(Halfedge(missed));
  if (vertex.idx() >= surface.num_vertices()) not_closed("edge", missed / 2, "ends at no vertex");
  not_closed("vertex", vertex, "has a disconnected link");
}

}  // namespace

EulerCount walk_closed_surface(const Surface& surface) {
  if (surface.has_garbage()) throw InputError("the mesh has removed elements; collect its garbage");
  // No two walks of one kind share a half-edge, so they cover them all just when the sums agree.
  const std::int64_t sides = walk_round_each<Face>(surface, surface.num_faces());
  if (sides != surface.num_halfedges()) blame_missed_halfedge(surface, true);
  if (walk_round_each<Vertex>(surface, surface.num_vertices()) != sides)
    blame_missed_halfedge(surface, false);
  // A walk has now gone round every vertex and every face, so none is merely reserved.
  return {surface.num_vertices(), sides / 2, surface.num_faces()};
}

EulerCount with_genus(const Surface& surface, EulerCount count) {
  DisjointSets pieces(surface.num_vertices());
  for (Index index = 0; index < surface.num_halfedges(); index += 2)
    pieces.unite(surface.target(Halfedge(index)), surface.target(Halfedge(index + 1)));
  count.components = pieces.sets();
  count.genus = count.components - (count.vertices - count.edges + count.faces) / 2;
  return count;
}

EulerCount count_euler(const Surface& surface) {
  return with_genus(surface, walk_closed_surface(surface));
}

}  // namespace jenga
