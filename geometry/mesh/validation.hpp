#pragma once

#include <cstdint>
#include <string>

#include <jenga/geometry/polygon_mesh.hpp>

#include "game/base/limit.hpp"

namespace jenga {

namespace limits {
inline constexpr Limit inspected_vertices{"inspected_vertices", 20'000'000,
                                          "vertices in a mesh that is read"};
inline constexpr Limit inspected_corners{"inspected_corners", 90'000'000,
                                         "face corners in a mesh that is read"};
}  // namespace limits

/// Throws LimitError if the mesh is past these limits, and otherwise validates it.
void validate_within_limits(const PolygonMesh& mesh);

std::string why_out_of_range(std::int64_t index, std::int64_t vertices, int first_index);

}  // namespace jenga
