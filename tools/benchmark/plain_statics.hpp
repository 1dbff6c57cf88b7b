#pragma once

#include <string>

#include <jenga/game/tower.hpp>

namespace jenga::baseline {

/// The verdict from GLPK's simplex method on the whole programme: four forces at each contact,
/// three equations for each block, and the least force made as great as it can be. It is in
/// floating point, and has no certificate.
std::string verdict_by_plain_simplex(const Tower& tower);

}  // namespace jenga::baseline
