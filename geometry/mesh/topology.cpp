#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include <jenga/geometry/topology.hpp>

#include "game/base/wording.hpp"
#include "geometry/mesh/disjoint_sets.hpp"

namespace jenga {
namespace {

using Index = std::uint32_t;

/// A side of a face is named by the corner at which it starts.
class Sides {
 public:
  explicit Sides(const PolygonSoup& soup) : soup_(soup), face_of_(soup.corners.size()) {
    for (Index face = 0; face < soup.faces(); ++face) {
      std::fill_n(face_of_.begin() + soup.face_starts[face], soup.face(face).size(), face);
    }
  }

  Index face(Index side) const { return face_of_[side]; }
  Index next(Index side) const {
    return side + 1 == soup_.face_starts[face(side) + 1] ? soup_.face_starts[face(side)] : side + 1;
  }
  bool rises(Index side) const { return soup_.corners[side] <= soup_.corners[next(side)]; }
  Index low_corner(Index side) const { return rises(side) ? side : next(side); }
  Index high_corner(Index side) const { return rises(side) ? next(side) : side; }
  Index low(Index side) const { return soup_.corners[low_corner(side)]; }
  Index high(Index side) const { return soup_.corners[high_corner(side)]; }

  /// Calls `visit` with the sides that lie on each edge, in the order of the edges' vertices.
  template <class Visit>
  void for_each_edge(Visit visit) const {
    std::vector<Index> starts(soup_.points.size() + 1);
    for (Index side = 0; side < face_of_.size(); ++side) ++starts[low(side)];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Index> sorted(face_of_.size());
    for (Index side = 0; side < face_of_.size(); ++side) sorted[--starts[low(side)]] = side;

    for (std::size_t vertex = 0; vertex < soup_.points.size(); ++vertex) {
      std::span<Index> rest =
          std::span(sorted).subspan(starts[vertex], starts[vertex + 1] - starts[vertex]);
      std::ranges::sort(rest, {}, [&](Index side) { return high(side); });
      while (!rest.empty()) {
        const auto size =
            std::ranges::find_if(rest, [&](Index side) { return high(side) != high(rest[0]); }) -
            rest.begin();
        visit(rest.first(size));
        rest = rest.subspan(size);
      }
    }
  }

 private:
  const PolygonSoup& soup_;
  std::vector<Index> face_of_;
};

void find_components(const PolygonSoup& soup, Topology& topology) {
  DisjointSets joined(soup.points.size());
  topology.component_of.assign(soup.points.size(), Topology::unused);
  for (Index face = 0; face < soup.faces(); ++face) {
    for (const Index vertex : soup.face(face)) {
      joined.unite(soup.face(face)[0], vertex);
      topology.component_of[vertex] = 0;
    }
  }
  for (Index vertex = 0; vertex < soup.points.size(); ++vertex) {
    Index& component = topology.component_of[vertex];
    if (component == Topology::unused) continue;
    const Index first = joined.find(vertex);
    component = first == vertex ? static_cast<Index>(topology.components.size())
                                : topology.component_of[first];
    if (first == vertex) topology.components.emplace_back();
    ++topology.components[component].vertices;
    ++topology.total.vertices;
  }
  for (Index face = 0; face < soup.faces(); ++face)
    ++topology.components[topology.component_of[soup.face(face)[0]]].faces;
  topology.total.faces = soup.faces();
}

/// `fans` joins two corners at a vertex when their faces share an edge there.
std::optional<Index> find_pinched_vertex(const PolygonSoup& soup, DisjointSets& fans) {
  std::vector<bool> has_fan(soup.points.size());
  for (Index corner = 0; corner < soup.corners.size(); ++corner) {
    if (fans.find(corner) != corner) continue;
    if (has_fan[soup.corners[corner]]) return soup.corners[corner];
    has_fan[soup.corners[corner]] = true;
  }
  return std::nullopt;
}

}  // namespace

Topology find_topology(const PolygonSoup& soup) {
  Topology topology;
  find_components(soup, topology);

  const Sides sides(soup);
  DisjointSets fans(soup.corners.size());
  // Element 2f is face f as it is wound, and 2f + 1 is the same face turned over.
  DisjointSets windings(2 * std::size_t{soup.faces()});
  std::optional<std::string> crowded;
  std::optional<std::string> open;
  std::optional<std::string> twisted;
  sides.for_each_edge([&](std::span<const Index> on_edge) {
    const Index first = on_edge[0];
    const auto edge = [&] {
      return fmt::format("edge {}-{}", sides.low(first), sides.high(first));
    };
    ++topology.total.edges;
    ++topology.components[topology.component_of[sides.low(first)]].edges;
    if (auto& fault = on_edge.size() == 1 ? open : crowded; on_edge.size() != 2 && !fault) {
      fault = fmt::format("{} is in {}", edge(), counted(std::ssize(on_edge), "face"));
    }
    for (const Index other : on_edge.subspan(1)) {
      fans.unite(sides.low_corner(first), sides.low_corner(other));
      fans.unite(sides.high_corner(first), sides.high_corner(other));
      const Index turn = sides.rises(first) == sides.rises(other) ? 1 : 0;
      const Index face = 2 * sides.face(first);
      windings.unite(face, 2 * sides.face(other) + turn);
      windings.unite(face + 1, 2 * sides.face(other) + 1 - turn);
      if (!twisted && windings.find(face) == windings.find(face + 1))
        twisted = "no winding of the faces agrees across " + edge();
    }
  });

  const std::optional<Index> pinched = find_pinched_vertex(soup, fans);
  topology.closed = !open && !crowded;
  topology.manifold = !crowded && !pinched;
  if (!crowded) topology.orientable = !twisted;
  topology.fault = crowded ? crowded : open;
  if (!topology.fault)
    topology.fault = pinched ? fmt::format("vertex {} has a disconnected link", *pinched) : twisted;
  if (soup.faces() == 0) topology.fault = "there are no faces";
  return topology;
}

}  // namespace jenga
