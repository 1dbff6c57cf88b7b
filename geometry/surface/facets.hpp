#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <jenga/geometry/vertices.hpp>

namespace jenga {

/// A triangle or a strictly convex quad, anticlockwise from outside.
struct Facet {
  std::array<std::uint32_t, 4> corners;
  int size;
};

/// A surface in the form that every mesh program reads.
struct FacetMesh {
  std::vector<GridPoint> points;
  std::vector<Facet> facets;
};

/// The boundary surface on the same vertices, with each long wall cut up so that no facet has three
/// corners in a line.
FacetMesh facet_mesh(const Tower& tower, bool triangles_only);

}  // namespace jenga
