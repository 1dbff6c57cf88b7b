#pragma once

#include <random>

#include <jenga/game/rules.hpp>

namespace jenga {

/// Throws LimitError if a game could last too long to be played out.
void check_playable(const Game& game);

/// The last tower of a game in which each move that the rules and the filter allow is equally
/// likely. The filter may be empty.
Tower play_at_random(const Game& game, const MoveFilter& filter, std::mt19937_64& engine);

}  // namespace jenga
