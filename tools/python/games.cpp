// Whole games: searching, counting, listing and solving them.

#include <memory>
#include <mutex>
#include <random>

#include <jenga/game/game_lengths.hpp>
#include <jenga/game/search.hpp>
#include <jenga/game/solve.hpp>
#include <jenga/game/tower_stream.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/real_play.hpp>

#include "tools/python/calls.hpp"

namespace jenga::python {

namespace limits {
constexpr Limit listed_moves{"listed_moves", 20'000'000, "moves in a Python list of games"};
}  // namespace limits

namespace {

using Genus = std::optional<Whole<std::int64_t>>;

std::optional<std::int64_t> wanted(Genus genus) {
  return genus ? std::optional(genus->value) : std::nullopt;
}

template <class Found>
py::object to_found_game(const std::optional<Found>& found,
                         std::optional<std::uint64_t> visited = {}) {
  if (!found) return py::none();
  return value_class("FoundGame")(found->genus, found->tower, py::tuple(py::cast(found->moves)),
                                  visited);
}

py::object search(Int n, Int k, Support support, Int locked, const std::string& method,
                  bool standing) {
  const Game game{n, k, {support, locked}};
  const std::optional<Maximum> found = run([&]() -> std::optional<Maximum> {
    if (method == "dp")
      return standing ? search_standing(game).maximum : search_by_recurrence(game);
    if (method == "play") return standing ? search_standing_by_play(game) : search_by_play(game);
    if (method == "exhaustive" && !standing) return search_exhaustively(game);
    throw InputError(standing ? "with standing, method must be 'dp' or 'play'"
                              : "method must be 'dp', 'exhaustive' or 'play'");
  });
  return to_found_game(found, found ? found->towers_visited : std::nullopt);
}

py::object search_genus(Int n, Int k, Whole<std::int64_t> genus, Support support, Int locked) {
  return to_found_game(run([&] {
    return search_for_genus({n, k, {support, locked}}, genus, is_balanced);
  }));
}

py::list search_by_move(Int n, Int k, Support support, Int locked) {
  const auto games = run([&] {
    const Game game{n, k, {support, locked}};
    const std::int64_t longest = most_moves(game);
    limits::listed_moves.check_estimate(static_cast<double>(longest) *
                                        static_cast<double>(longest + 1) / 2);
    const MaximaByMove maxima(game);
    std::vector<std::optional<FoundGame>> found;
    for (std::int64_t moves = 0; moves <= maxima.most_moves(); ++moves)
      found.emplace_back(maxima.after(moves, is_balanced));
    return found;
  });
  return list_of(games, [](const auto& game) { return to_found_game(game); });
}

/// An iterator that makes each tower when Python asks for it.
py::object iterate(const std::function<TowerStream()>& open, bool is_quick) {
  struct Shared {
    TowerStream stream;
    std::mutex mutex = {};
  };
  const std::shared_ptr<Shared> shared(new Shared{run(open)});
  return value_class("TowerIterator")(py::cpp_function([shared, is_quick] {
    return run(
        [&] {
          const std::scoped_lock lock(shared->mutex);
          return shared->stream.next();
        },
        is_quick);
  }));
}

bool is_small_game(const Game& game) { return std::int64_t{game.width} * game.levels < 1'000; }

py::object list_towers(Int n, Int k, Support support, Int locked, Genus genus) {
  const Game game{n, k, {support, locked}};
  return iterate([&] { return TowerStream::listed(game, wanted(genus)); }, is_small_game(game));
}

py::object random_towers(Int n, Int k, Support support, Int locked,
                         std::optional<Whole<std::uint64_t>> seed, Genus genus, bool by_play,
                         bool standing) {
  if (by_play && genus) throw InputError("random play cannot aim at a genus");
  if (standing && !by_play) throw InputError("standing is a rule of play, and needs play=True");
  const Game game{n, k, {support, locked}};
  std::random_device device;
  const std::uint64_t chosen =
      seed ? seed->value : std::uniform_int_distribution<std::uint64_t>()(device);
  return iterate(
      [&] {
        if (standing) return random_standing_games(game, chosen);
        return by_play ? TowerStream::played(game, chosen)
                       : TowerStream::sampled(game, chosen, wanted(genus));
      },
      is_small_game(game) && !standing);
}

py::object solve_tower(const Tower& tower, std::optional<Support> support, Int locked,
                       bool standing) {
  const Rules rules{support.value_or(standing ? Support::any : Support::axis), locked};
  const Solution solution =
      run([&] { return standing ? solve_standing(tower, rules).solution : solve(tower, rules); });
  return value_class("Solution")(solution.nim_value, py::tuple(py::cast(solution.winning_moves)));
}

/// Defines a function whose first arguments are a game.
template <class Function, class... More>
void def_on_game(py::module_& module, const char* name, Function function, const More&... more) {
  module.def(name, function, "n"_a, "k"_a, py::kw_only(), "support"_a = "any", "locked"_a = 1,
             more...);
}

}  // namespace

void bind_games(py::module_& module) {
  def_on_game(
      module, "search", search, "method"_a = "dp", "standing"_a = false,
      "A shortest game to the greatest genus. The search never uses the formula.\n\n"
      "The method is 'dp', a recurrence; 'exhaustive', over every legal tower; or 'play', over\n"
      "every move. With standing=True the game stands at every step, and 'dp' returns None if\n"
      "it finds no such game that reaches the recurrence's maximum.");
  module.def("search_for_genus", search_genus, "n"_a, "k"_a, "genus"_a, py::kw_only(),
             "support"_a = "any", "locked"_a = 1,
             "A shortest game to exactly this genus, or None. It prefers a balanced tower.");
  def_on_game(module, "search_by_move", search_by_move,
              "A list whose item m is a game to the greatest genus that m moves can reach.");
  def_on_game(
      module, "count",
      [](Int n, Int k, Support support, Int locked, bool symmetry) {
        return run([&] {
          return (symmetry ? count_classes : count_towers)({n, k, {support, locked}});
        });
      },
      "symmetry"_a = false,
      "The number of legal towers, or with symmetry=True of classes under reflection.");
  def_on_game(
      module, "count_by_genus",
      [](Int n, Int k, Support support, Int locked, bool symmetry) {
        return run([&] {
          return (symmetry ? census_of_classes : census_of_towers)({n, k, {support, locked}})
              .by_genus;
        });
      },
      "symmetry"_a = false,
      "A dict from each genus that occurs to its number of towers, or of classes.");
  def_on_game(module, "towers", list_towers, "genus"_a = py::none(),
              "A lazy iterator over the legal towers, or over those of one genus.");
  def_on_game(
      module, "random_towers", random_towers, "seed"_a = py::none(), "genus"_a = py::none(),
      "play"_a = false, "standing"_a = false,
      "An endless iterator of legal towers drawn exactly uniformly, or of those of one genus.\n\n"
      "With play=True each is the last tower of a game of random moves. A seed gives the same\n"
      "towers as it does in the program.");
  module.def("solve", solve_tower, "tower"_a, py::kw_only(), "support"_a = py::none(),
             "locked"_a = 1, "standing"_a = false,
             "Who wins from a legal tower, and how. The support is 'axis' unless standing=True.");
  module.def(
      "solve",
      [](Int n, Int k, std::optional<Support> support, Int locked, bool standing) {
        return solve_tower(start_tower({n, k}), support, locked, standing);
      },
      "n"_a, "k"_a, py::kw_only(), "support"_a = py::none(), "locked"_a = 1, "standing"_a = false,
      "The same, from the start of the (n,k) game.");
}

}  // namespace jenga::python
