#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <jenga/game/rules.hpp>
#include <jenga/game/shard.hpp>

// Three ways to the greatest genus among a game's legal towers. None uses the formula or Q(n,k).
// Each replays its moves through the rules before it returns, and throws CheckFailure if they do
// not lead to a tower of that genus. Each throws LimitError for a hopeless job before it starts.
// The answer does not depend on the number of threads, which tbb::global_control sets.

namespace jenga {

struct Maximum {
  std::int64_t genus;
  Tower tower;              ///< Of that genus, and no other such takes fewer moves.
  std::vector<Move> moves;  ///< From the start to `tower`.
  std::optional<std::uint64_t> towers_visited;
};

/// Told how many towers of the total are done. Calls come from any thread, one at a time.
/// A Monitor, from <jenga/game/monitor.hpp>, hears the same from any job, and can cancel it.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

/// By a recurrence on (blocks, runs), which visits no towers. Time and memory are O(n^2 k).
Maximum search_by_recurrence(const Game& game);

/// What the recurrence says of a game, before any replay has checked it.
struct Claim {
  std::int64_t genus;
  Tower tower;
  std::int64_t moves;  ///< No tower of this genus is reached in fewer.
};

/// The moves of `moves_to`, once they have been played from the game's start. Throws CheckFailure,
/// with the reason, unless they are legal and end at the tower.
std::vector<Move> replayed_moves_to(const Game& game, const Tower& tower);

class Recurrence;

/// The table behind `search_by_recurrence`, which answers every game of one width and one set of
/// rules for the price of the largest. Several threads may read it at once.
class SearchTable {
 public:
  /// Throws as `search_by_recurrence` does.
  explicit SearchTable(const Game& largest);

  /// Searches the game of this many levels. Throws InputError unless 2 <= levels <= the largest's.
  Maximum maximum(int levels) const;

  /// Does the same without the replay, for a caller that makes its own.
  Claim claim(int levels) const;

  /// The memory that the table would take. It throws as the constructor does, but builds nothing.
  static std::int64_t bytes(const Game& largest);

 private:
  std::shared_ptr<const Recurrence> recurrence_;
};

/// By evaluating each legal tower of the shard. Returns nothing if the shard holds none.
std::optional<Maximum> search_exhaustively(const Game& game, Shard shard = {},
                                           const Progress& progress = {});

/// By breadth-first play from the start, knowing only the move rule.
Maximum search_by_play(const Game& game, const Progress& progress = {});

}  // namespace jenga
