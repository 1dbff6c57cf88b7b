#pragma once

#include <cstdint>
#include <vector>

#include <jenga/game/tower.hpp>

namespace jenga {

struct EulerCount {
  std::int64_t vertices = 0;
  std::int64_t edges = 0;
  std::int64_t faces = 0;
  std::int64_t components = 0;
  std::int64_t genus = 0;  ///< Summed over the components.
};

/// How many vertices have each type of Definition 3.1.
struct TypeCounts {
  std::int64_t type_i = 0;    ///< One solid octant; angle defect pi/2.
  std::int64_t type_ii = 0;   ///< Three, in an L; -pi/2.
  std::int64_t type_iii = 0;  ///< Four, in a zigzag; -pi.
  bool operator==(const TypeCounts&) const = default;
};

struct DescartesCount {
  TypeCounts types;
  std::vector<TypeCounts> by_floor;  ///< Floor i is the plane z = i, on top of level i.
  std::int64_t genus = 0;
};

struct GenusReport {
  EulerCount euler;
  DescartesCount descartes;
  std::int64_t genus_by_runs = 0;

  bool routes_agree() const {
    return euler.genus == descartes.genus && euler.genus == genus_by_runs;
  }
};

/// Descartes' route: counts the solid's corners of each type, and applies the paper's Lemma 4.4,
///
///     g = components + (-N_I + N_II + 2 N_III) / 8.
///
/// It builds no mesh, so it takes any tower, in time proportional to the width times the height.
DescartesCount count_vertex_types(const Tower& tower);

/// Builds the surface of any tower, and finds its genus by three routes that share no answer.
/// Throws LimitError if the mesh would be too large, and CheckFailure if it is not a closed surface
/// with the solid's corners.
GenusReport measure_genus(const Tower& tower);

/// The genus on which those three routes agree. Throws LimitError if the mesh would be too large,
/// and CheckFailure if it is faulty or the routes disagree.
std::int64_t agreed_genus(const Tower& tower);

/// The genus by its definition: CGAL joins the blocks one by one in exact arithmetic, and the genus
/// comes from the vertices, edges and facets of that union. No other route shares its code.
///
/// It takes about a millisecond for each vertex of the surface, so it is for small towers. Throws
/// LimitError at once for a large one, and CheckFailure if the union's boundary is no surface.
std::int64_t genus_by_union(const Tower& tower);

}  // namespace jenga
