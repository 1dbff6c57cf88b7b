#pragma once

#include <vector>

#include <jenga/game/rules.hpp>

namespace jenga {

/// The player who cannot move loses, so the one to move wins exactly when the value is not 0.
struct Solution {
  int nim_value = 0;
  std::vector<Move> winning_moves;  ///< All of them, ordered as `legal_moves` orders them.
};

/// Solves a legal tower. Throws InputError for an illegal one, and LimitError when the solver has
/// used its budget of positions.
Solution solve(const Tower& tower, const Rules& rules);

}  // namespace jenga
