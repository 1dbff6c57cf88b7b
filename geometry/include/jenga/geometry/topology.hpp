#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <jenga/geometry/polygon_soup.hpp>

namespace jenga {

struct CellCounts {
  std::int64_t vertices = 0;
  std::int64_t edges = 0;
  std::int64_t faces = 0;

  std::int64_t euler() const { return vertices - edges + faces; }
};

/// How a soup's faces are joined. Vertices in no face are left out, and winding does not matter.
struct Topology {
  static constexpr std::uint32_t unused = UINT32_MAX;

  CellCounts total;
  std::vector<CellCounts> components;       ///< Faces that share a vertex are in one component.
  std::vector<std::uint32_t> component_of;  ///< By vertex, or `unused`.
  bool closed = true;                       ///< Each edge has exactly two faces.
  bool manifold = true;              ///< None has more, and each vertex has a connected link.
  std::optional<bool> orientable;    ///< Undefined where an edge has more than two faces.
  std::optional<std::string> fault;  ///< Unless it is a closed orientable surface.
};

Topology find_topology(const PolygonSoup& soup);

}  // namespace jenga
