#pragma once

#include <jenga/game/tower.hpp>

namespace jenga {

/// Whether at each floor the centre of mass of all that lies above is strictly inside the convex
/// hull of the contact there. Exact. A tower must be balanced to stand, but that may not suffice.
bool is_balanced(const Tower& tower);

}  // namespace jenga
