#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <jenga/geometry/polygon_mesh.hpp>

namespace jenga {

/// The counts of a mesh, or of one piece of it. Each genus is summed over the pieces.
struct MeshCounts {
  std::int64_t vertices = 0;
  std::int64_t edges = 0;
  std::int64_t faces = 0;
  std::int64_t euler = 0;  ///< V - E + F.
  /// By Euler's formula. It is known unless the mesh has a fault.
  std::optional<std::int64_t> genus = {};
  /// It is empty if there is a boundary and the mesh is no manifold, or if there are no faces.
  std::optional<std::int64_t> boundary_loops = {};
  /// The genus of an orientable manifold once each boundary loop is closed by a disc.
  std::optional<std::int64_t> genus_capped = {};
};

/// What a mesh is. Points in no face are left out, and the winding of the faces does not matter.
struct Inspection : MeshCounts {
  static constexpr std::uint32_t unused = UINT32_MAX;

  std::vector<MeshCounts> components = {};       ///< Faces that share a vertex are in one.
  std::vector<std::uint32_t> component_of = {};  ///< For each point, its component or `unused`.

  /// There are faces, and each edge has exactly two.
  bool closed = false;
  /// Each edge has two different ends and at most two faces, and each vertex a connected link.
  bool manifold = false;
  /// It is empty if an edge has more than two faces, or joins a vertex to itself.
  std::optional<bool> orientable = {};
  /// Names a face, an edge or a vertex that keeps this from being a closed orientable surface.
  std::optional<std::string> fault = {};
  /// Names the first face that passes through a vertex twice, whether or not that is the fault.
  std::optional<std::string> repeated_vertex = {};

  /// How many vertices on the boundary `weld` would remove at the `coincidence_distance`.
  std::int64_t coincident_vertices = 0;
  /// If there are such vertices, a round distance at which `weld` would join them.
  std::optional<double> weld_to_try = {};

  /// For each point, in radians. It is empty if there is a fault or some angle is undefined.
  std::vector<double> defects = {};
  std::optional<double> total_defect = {};
  std::optional<std::int64_t> genus_descartes = {};  ///< From the total defect.
  std::optional<std::string> why_no_descartes = {};
};

/// Examines any mesh, surface or not, in about linear time. Throws InputError if the mesh is not
/// valid, LimitError if it is too large, and CheckFailure if Descartes' genus is not Euler's.
Inspection inspect(const PolygonMesh& mesh);

}  // namespace jenga
