#include "geometry/mesh/wound_surface.hpp"

#include <memory>
#include <numeric>
#include <utility>

#include "game/base/task.hpp"

namespace jenga {
namespace {

/// The corner of a face at some vertex, as the vertices before and after it in that face.
struct Wedge {
  std::uint32_t before;
  std::uint32_t after;
};

constexpr std::uint32_t no_vertex = UINT32_MAX;

/// Whether each wedge leads to the next, once round. `after` is scratch space for every vertex, and
/// success leaves it as it must be given: full of `no_vertex`.
bool is_one_full_fan(std::span<const Wedge> wedges, std::vector<std::uint32_t>& after) {
  if (wedges.empty()) return true;
  for (const Wedge& wedge : wedges) after[wedge.before] = wedge.after;
  std::uint32_t neighbour = wedges[0].before;
  for (std::size_t step = 0; step < wedges.size(); ++step) {
    neighbour = std::exchange(after[neighbour], no_vertex);
    if (neighbour == no_vertex) return false;
  }
  return neighbour == wedges[0].before;
}

}  // namespace

bool is_closed_and_wound_alike(const PolygonMesh& mesh) {
  // A counting sort groups the wedges by vertex.
  std::vector<std::uint32_t> starts(mesh.points.size() + 1);
  for (const std::uint32_t vertex : mesh.corners) ++starts[vertex];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  const auto wedges = std::make_unique_for_overwrite<Wedge[]>(mesh.corners.size());
  for (std::uint32_t face = 0; face < mesh.faces(); ++face) {
    const std::span<const std::uint32_t> outline = mesh.face(face);
    std::uint32_t before = outline[outline.size() - 2];
    std::uint32_t vertex = outline.back();
    for (const std::uint32_t after : outline) {
      if (after == vertex) return false;
      wedges[--starts[vertex]] = {before, after};
      before = std::exchange(vertex, after);
    }
  }
  checkpoint();

  std::vector<std::uint32_t> after(mesh.points.size(), no_vertex);
  for (std::size_t vertex = 0; vertex < mesh.points.size(); ++vertex) {
    if (!is_one_full_fan({wedges.get() + starts[vertex], wedges.get() + starts[vertex + 1]}, after))
      return false;
  }
  return true;
}

}  // namespace jenga
