#pragma once

#include <jenga/game/search.hpp>

namespace jenga {

/// Finds the moves to a tower that a search claims, and plays them from the start.
/// Throws CheckFailure unless they are legal, end at that tower, and it has the claimed genus.
Maximum replayed(const Game& game, const Tower& tower, std::int64_t genus);

/// Does the same, and throws CheckFailure too unless there are exactly so many moves.
Maximum replayed_in(std::int64_t moves, const Game& game, const Tower& tower, std::int64_t genus);

}  // namespace jenga
