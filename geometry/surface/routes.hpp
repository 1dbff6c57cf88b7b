#pragma once

#include <cstdint>

#include <jenga/geometry/surface.hpp>

// The steps of the two routes on a mesh. They share the number of components, and nothing else.

namespace jenga {

/// Below this many vertices a second thread costs more than it saves.
inline constexpr std::int64_t vertices_in_a_task = 30'000;

std::int64_t count_components(const Surface& surface);

/// Throws CheckFailure unless the mesh meets Definition 2.1.
void check_closed_surface(const Surface& surface);

/// Requires a closed surface.
EulerCount euler_of(const Surface& surface, std::int64_t components);
DescartesCount descartes_of(const Tower& tower, const Surface& surface, std::int64_t components);

}  // namespace jenga
