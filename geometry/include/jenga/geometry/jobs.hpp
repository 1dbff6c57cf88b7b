#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <jenga/game/errors.hpp>
#include <jenga/game/game_lengths.hpp>
#include <jenga/game/search.hpp>
#include <jenga/game/tower_stream.hpp>
#include <jenga/geometry/certificate.hpp>
#include <jenga/geometry/inspection.hpp>

// Whole jobs as a user asks for them, with their checks, which the program and the Python module
// both call. Each throws OptionError for options that do not go together, and otherwise as the
// function that does its work. Link to jenga::checks.

namespace jenga {

/// A genus that the user asks for.
struct WantedGenus {
  std::optional<std::int64_t> number = {};  ///< Without one, it is the greatest of the game.

  std::int64_t in(const Game& game) const;
};

struct SearchJob {
  Game game;
  std::string method = "dp";  ///< `dp`, `exhaustive` or `play`.
  bool standing = false;      ///< The tower must stand after every lift and every placing.
  std::optional<Shard> shard = {};
  /// What the finished search is compared with. If it is empty, that is `general_formula_genus`.
  std::function<std::int64_t(const Game&)> formula = {};
};

struct SearchResult {
  /// It is empty if the shard holds no tower, or if no standing game was found to reach `bound`.
  std::optional<Maximum> maximum;
  /// The recurrence's maximum, if a game that stands was to reach it.
  std::optional<std::int64_t> bound = {};
};

struct GenusResult {
  std::int64_t genus;
  std::int64_t greatest;
  std::optional<FoundGame> found;  ///< A shortest game to `genus`, and a balanced one if it can be.
};

/// These three search for the greatest genus, for one genus, and for the greatest after 0, 1, 2,
/// ... moves. Each throws CheckFailure if the greatest genus that it finds contradicts the formula.
SearchResult find_maximum(const SearchJob& job);
GenusResult find_genus(const SearchJob& job, WantedGenus genus);
void find_by_move(const SearchJob& job, const std::function<void(FoundGame)>& visit);

struct RandomJob {
  Game game;
  std::optional<std::uint64_t> seed = {};  ///< Without one, each stream is different.
  std::optional<WantedGenus> genus = {};
  bool play = false;  ///< Takes the last towers of random games, in place of uniform ones.
  bool standing = false;
};

TowerStream random_towers(const RandomJob& job);

/// A move that the rules allow, but that the tower does not stand through.
struct Collapse : IllegalMove {
  Collapse(const IllegalMove& cause, Tower fallen, std::optional<Verdict> its_verdict)
      : IllegalMove(cause), tower(std::move(fallen)), verdict(its_verdict) {}

  Tower tower;                     ///< The tower at that moment.
  std::optional<Verdict> verdict;  ///< It is empty if the tower is too large to tell which.
};

/// Makes the move that has this number in its game. Throws IllegalMove, naming the step, if the
/// rules forbid it, and Collapse if the tower must stand and does not.
void replay_move(Tower& tower, std::int64_t step, const Move& move, const Rules& rules,
                 bool standing);

struct InspectedMesh {
  Inspection inspection;
  std::optional<std::string> weld_report = {};  ///< What the welding removed.
  std::optional<std::string> warning = {};      ///< Something odd that is no fault.
  std::optional<double> weld_to_try = {};  ///< A distance at which the boundary would close up.
};

/// Welds the mesh if a distance is given, inspects it, and calls `require_routes_agree`.
InspectedMesh weld_and_inspect(PolygonMesh mesh, std::optional<double> weld_distance);

/// Throws CheckFailure if the angles were summed, and Descartes' genus is not Euler's.
void require_routes_agree(const Inspection& inspection);

}  // namespace jenga
