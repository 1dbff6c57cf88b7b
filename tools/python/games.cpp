// Whole games: searching, checking, counting, listing and solving them.

#include <memory>
#include <mutex>
#include <set>
#include <variant>

#include <jenga/game/paper.hpp>
#include <jenga/game/solve.hpp>
#include <jenga/geometry/audit.hpp>
#include <jenga/geometry/jobs.hpp>
#include <jenga/geometry/real_play.hpp>
#include <jenga/geometry/verify.hpp>

#include "tools/python/calls.hpp"

namespace jenga::python {

namespace limits {
constexpr Limit listed_moves{"listed_moves", 20'000'000, "moves in a Python list of games"};
}  // namespace limits

namespace {

using GenusArgument = std::variant<std::string, Whole<std::int64_t>>;

WantedGenus wanted(const GenusArgument& genus) {
  const std::string* const text = get_if<std::string>(&genus);
  if (text == nullptr) return {get<1>(genus).value};
  if (*text != "max") throw InputError("genus must be a number or 'max', not " + in_quotes(*text));
  return {};
}

py::tuple to_tuple(const auto& found, std::optional<std::uint64_t> visited = {}) {
  return py::make_tuple(found.genus, found.tower, found.moves, visited);
}

std::optional<py::tuple> search(const Game& game, const std::string& method, bool standing) {
  const auto found = run([&] { return find_maximum({game, method, standing}).maximum; });
  return found ? std::optional(to_tuple(*found, found->towers_visited)) : std::nullopt;
}

std::optional<py::tuple> search_genus(const Game& game, const GenusArgument& genus) {
  const auto found = run([&] { return find_genus({game}, wanted(genus)).found; });
  return found ? std::optional(to_tuple(*found)) : std::nullopt;
}

py::list search_by_move(const Game& game) {
  std::vector<FoundGame> games;
  run_interruptibly([&] {
    const auto longest = static_cast<double>(most_moves(game));
    limits::listed_moves.check_estimate(longest * (longest + 1) / 2);
    find_by_move({game}, [&](FoundGame found) { games.push_back(std::move(found)); });
  });
  return list_of(games, [](const FoundGame& found) { return to_tuple(found); });
}

/// A function that makes the next tower of the stream, and gives None after the last.
py::cpp_function next_of(const std::function<TowerStream()>& open, bool is_quick) {
  struct Shared {
    TowerStream stream;
    std::mutex mutex = {};
  };
  const std::shared_ptr<Shared> shared(new Shared{run(open)});
  const auto next = [shared] {
    const std::scoped_lock lock(shared->mutex);
    return shared->stream.next();
  };
  return {[next, is_quick] { return run(next, is_quick); }};
}

bool is_small_game(const Game& game) { return std::int64_t{game.width} * game.levels < 1'000; }

py::cpp_function list_towers(const Game& game, const std::optional<GenusArgument>& genus) {
  const auto open = [&] {
    return genus ? TowerStream::listed(game, wanted(*genus).in(game)) : TowerStream::listed(game);
  };
  return next_of(open, is_small_game(game));
}

py::cpp_function draw_towers(const Game& game, std::optional<Whole<std::uint64_t>> seed,
                             const std::optional<GenusArgument>& genus, bool play, bool standing) {
  const RandomJob job{game, unwrapped(seed), genus ? std::optional(wanted(*genus)) : std::nullopt,
                      play, standing};
  return next_of([&] { return random_towers(job); }, is_small_game(game) && !standing);
}

py::tuple solve_tower(const Tower& tower, const Rules& rules, bool standing) {
  const Solution solution =
      run([&] { return standing ? solve_standing(tower, rules).solution : solve(tower, rules); });
  return py::make_tuple(solution.nim_value, solution.winning_moves);
}

using namespace pybind11::literals;

/// The numbers in order, each once.
std::vector<int> rising(const std::vector<Int>& given) {
  limits::listed_items.check(std::ssize(given));
  const std::set<int> numbers(given.begin(), given.end());
  return {numbers.begin(), numbers.end()};
}

py::list verify_grid(const std::vector<Int>& n, const std::vector<Int>& k, const Rules& rules,
                     bool quick, bool standing) {
  const Verification job{
      .grid = {rising(n), rising(k)}, .rules = rules, .quick = quick, .standing = standing};
  std::vector<VerifiedGame> games;
  run_interruptibly([&] {
    verify(job, [&](std::span<const VerifiedGame> ready) {
      games.insert(games.end(), ready.begin(), ready.end());
    });
  });
  py::list rows;
  for (const VerifiedGame& game : games) {
    rows.append(py::dict(
        "n"_a = game.n, "k"_a = game.k, "formula"_a = game.formula, "searched"_a = game.searched,
        "replayed"_a = game.replayed, "genus_euler"_a = game.genus_euler,
        "genus_descartes"_a = game.genus_descartes, "genus_paper"_a = game.genus_paper,
        "genus_exhaustive"_a = game.genus_exhaustive, "ok"_a = !game.problem,
        "genus_play"_a = game.genus_play, "paper_legal"_a = game.paper_legal,
        "stands"_a = game.stands, "problem"_a = game.problem));
  }
  return rows;
}

py::list audit_grid(const std::vector<Int>& n, const std::vector<Int>& k) {
  const Grid grid{rising(n), rising(k)};
  py::list rows;
  for (const auto& [statement, printed, corrected, not_checked] :
       run([&] { return audit(grid); })) {
    rows.append(py::dict(
        "statement"_a = statement, "holds"_a = printed.holds(), "cases"_a = printed.cases,
        "counterexample"_a = printed.counterexample,
        "correction"_a = corrected ? std::optional(corrected->claim) : std::nullopt,
        "correction_holds"_a = corrected ? corrected->holds() : std::nullopt,
        "failures"_a = printed.failures, "claim"_a = printed.claim, "not_checked"_a = not_checked));
  }
  return rows;
}

}  // namespace

void bind_games(py::module_& module) {
  module.def("formula", general_formula_genus);
  module.def("search", search);
  module.def("search_for_genus", search_genus);
  module.def("search_by_move", search_by_move);
  module.def("count", [](const Game& game, bool symmetry) {
    return run([&] { return (symmetry ? count_classes : count_towers)(game); });
  });
  module.def("count_by_genus", [](const Game& game, bool symmetry) {
    return run([&] { return (symmetry ? census_of_classes : census_of_towers)(game).by_genus; });
  });
  module.def("towers", list_towers);
  module.def("random_towers", draw_towers);
  module.def("solve", solve_tower);
  module.def("verify", verify_grid);
  module.def("audit", audit_grid);
}

}  // namespace jenga::python
