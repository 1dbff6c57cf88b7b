#pragma once

#include <jenga/game/search.hpp>

#include "game/base/limits.hpp"

// A search holds its answer to a replay, and the towers that it visits to their count.

namespace jenga {

/// Finds the moves to a tower that a search claims, and plays them from the start. Throws
/// CheckFailure unless they are legal, end at that tower, and are as many as any claimed length.
std::vector<Move> replay_claim(const Game& game, const Tower& tower,
                               std::optional<std::int64_t> length);

/// Throws CheckFailure unless the tower has the claimed genus.
void check_genus(const Game& game, const Maximum& claim);

/// Makes both of those checks.
Maximum checked_by_replay(const Game& game, const Tower& tower, std::int64_t genus,
                          std::optional<std::int64_t> length = {});

/// What a search that visits towers finds in a game that has no move, and nothing in any other.
/// Throws CheckFailure if the count of that game's towers is not 1.
std::optional<Maximum> start_if_no_move(const Game& game, std::uint64_t counted);

/// The number of legal towers. If a share of one in `shards` is past the limit, throws LimitError
/// at once, saying how many there are.
std::uint64_t towers_within(const Game& game, const Limit& limit, int shards = 1);

/// Throws CheckFailure if a search and the count disagree about the number of towers.
void check_visited(std::uint64_t visited, std::uint64_t counted);

}  // namespace jenga
