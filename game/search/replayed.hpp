#pragma once

#include <jenga/game/search.hpp>

namespace jenga {

/// Finds the moves to a tower that a search claims, and plays them from the start.
/// Throws CheckFailure unless they are legal, end at that tower, and it has the claimed genus.
Maximum replayed(const Game& game, const Tower& tower, std::int64_t genus);

/// Does the same, and throws CheckFailure too unless there are exactly so many moves.
Maximum replayed_in(std::int64_t moves, const Game& game, const Tower& tower, std::int64_t genus);

/// What a search that visits towers finds in a game that has no move, and nothing in any other.
/// Throws CheckFailure if the count of that game's towers is not 1.
std::optional<Maximum> start_if_no_move(const Game& game, std::uint64_t counted);

}  // namespace jenga
