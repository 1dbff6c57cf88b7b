#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include <jenga/game/rules.hpp>
#include <jenga/game/shard.hpp>
#include <jenga/geometry/grid.hpp>

// Checks the formula for the greatest genus over a grid of games. Link to jenga::checks.

namespace jenga {

struct Verification {
  Grid grid;
  Rules rules = {};
  bool quick = false;  ///< Takes only the search and its replay.
  Shard shard = {};    ///< Takes every M-th game of the grid.
  /// Also checks that the game found stands after every lift and every placing.
  bool standing = false;
  /// The claim to be checked. If it is empty, that is the paper's formula for a lock of 1, and
  /// `general_formula_genus` for any other.
  std::function<std::int64_t(const Game&)> formula = {};

  /// How many games the shard holds. Throws InputError if there is no such shard.
  std::int64_t games() const;

  /// Throws as `Grid::check` does, and LimitError if a game is too large to test for standing.
  void check() const;
};

/// The greatest genus of one game by each route. A route that was not taken has no value.
struct VerifiedGame {
  int n = 0;
  int k = 0;
  std::int64_t formula = 0;
  std::optional<std::int64_t> searched = {};     ///< By the recurrence.
  std::optional<std::int64_t> replayed = {};     ///< Of the tower that its moves lead to, by runs.
  std::optional<std::int64_t> genus_euler = {};  ///< Of that tower, if it can be meshed.
  std::optional<std::int64_t> genus_descartes = {};  ///< Of that tower, if it can be meshed.
  std::optional<std::int64_t> genus_paper = {};      ///< Of the mesh of Q(n,k), for a lock of 1.
  std::optional<bool> paper_legal = {};  ///< Whether moves under these rules reach Q(n,k).
  std::optional<std::int64_t> genus_exhaustive = {};  ///< By listing towers, in small games.
  std::uint64_t towers_visited = 0;                   ///< In that listing.
  std::optional<std::int64_t> genus_play = {};  ///< By the move rule alone, in the smallest games.
  /// Whether the game found stands throughout. A fall also sets `problem`.
  std::optional<bool> stands = {};
  /// A disagreement with the formula, or else the first check that failed.
  std::optional<std::string> problem = {};
};

/// Checks each game, in parallel. `report` gets the games in order as soon as they are ready, from
/// one thread at a time. A failed check is reported and not thrown. Before any work, it throws as
/// `Verification::check` does. A game takes time proportional to n^2 k.
void verify(const Verification& job,
            const std::function<void(std::span<const VerifiedGame>)>& report);

}  // namespace jenga
