#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <jenga/game/filtered_play.hpp>
#include <jenga/game/rules.hpp>
#include <jenga/game/search.hpp>
#include <jenga/game/tower_stream.hpp>

// Standing play allows a move only if the rules do, and the tower stands both once the block is
// lifted and once it is placed. Link jenga::statics. Everything here throws as `stands` does.

namespace jenga {

/// Whether the tower stands through the move, which makes this the MoveFilter of standing play.
/// Throws IllegalMove for a move that no rules allow.
bool stands_through(const Tower& before, const Move& move);

/// The moment at which a game stops standing.
struct Fall {
  std::int64_t step;  ///< The number of the move, from 1.
  bool is_placed;     ///< It is false if lifting the block was enough.
  Tower tower;        ///< The tower at that moment, which is borderline or falls.
};

/// The fall in this one move, if there is one; its step is 1. Throws as `stands_through` does.
std::optional<Fall> fall_during(const Tower& before, const Move& move);

/// Plays the moves from the start, and returns nothing if the tower stands all the way. The cost is
/// the moves times the contacts, on all threads. Before any statics, it throws IllegalMove if the
/// rules forbid one of the moves, and LimitError if the cost is too great.
std::optional<Fall> first_fall(const Game& game, std::span<const Move> moves);

struct StandingSearch {
  std::int64_t bound;  ///< The greatest genus when towers need not stand, by the recurrence.
  /// A game that stands all the way to that genus, which is then the maximum of standing play too.
  /// It is empty if none was found, which does not prove that there is none.
  std::optional<Maximum> maximum;
};

/// Tests the recurrence's shortest best game. Throws as `search_by_recurrence` and `first_fall` do.
StandingSearch search_standing(const Game& game);

/// Throws, quickly, if the game is too large for `search_standing`.
void check_standing_search(const Game& game);

/// The last towers of games of standing play in which each allowed move is equally likely. Throws
/// LimitError at once if the longest game would be too much for `first_fall`. The stream throws it
/// too, in the middle of a game, on meeting a tower that needs too large a linear programme. That
/// depends on the seed, so keeping only the seeds that finish biases a sample.
TowerStream random_standing_games(const Game& game, std::uint64_t seed);

/// The greatest genus of standing play and a shortest game to it, from every position. Throws
/// LimitError at once for a game that has too many by an estimate from the axis rule, and otherwise
/// as `search_by_filtered_play` does.
Maximum search_standing_by_play(const Game& game);

/// Who wins in standing play. Throws InputError unless the tower is legal and stands. It refuses a
/// start as `search_standing_by_play` does, and otherwise throws as `solve_filtered` does.
FilteredSolution solve_standing(const Tower& tower, const Rules& rules);

}  // namespace jenga
