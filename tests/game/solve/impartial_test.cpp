#include <set>

#include <jenga/game/classics.hpp>
#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/solve.hpp>

#include "game/solve/nim_solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tables.hpp"
#include "tests/support/towers.hpp"

namespace jenga::test {
namespace {

/// Jenga with no reduction, and the solver left out too.
int plain_value(const Tower& tower, const Rules& rules, std::map<std::string, int>& known) {
  if (const auto found = known.find(to_string(tower)); found != known.end()) return found->second;
  std::set<int> values;
  for (const Move& move : legal_moves(tower, rules)) {
    Tower next = tower;
    play(next, move, rules);
    values.insert(plain_value(next, rules, known));
  }
  int value = 0;
  while (values.contains(value)) ++value;
  return known[to_string(tower)] = value;
}

int start_value(const Game& game) { return solve(start_tower(game), game.rules).nim_value; }

struct Countdown {
  using Position = int;
  template <class Visit>
  void for_each_next(Position position, Visit visit) const {
    if (position > 0) visit(position - 1);
  }
};

TEST_CASE("The reduced solver agrees with plain search over real towers") {
  std::vector<Game> games = small_games();
  games.push_back({7, 2, {Support::axis}});
  for (const Game& game : games) {
    std::map<std::string, int> values;
    plain_value(start_tower(game), game.rules, values);
    std::size_t index = 0;
    for (const auto& [word, value] : values) {
      if (index++ % (1 + values.size() / 200) != 0) continue;
      const Tower tower = parse_word(word);
      std::vector<Move> winning;
      for (const Move& move : legal_moves(tower, game.rules)) {
        Tower next = tower;
        play(next, move, game.rules);
        if (values.at(to_string(next)) == 0) winning.push_back(move);
      }
      const Solution solution = solve(tower, game.rules);
      INFO(word << ", locked " << game.rules.locked);
      REQUIRE(solution.nim_value == value);
      REQUIRE(solution.winning_moves == winning);
    }
  }
}

TEST_CASE("Jenga's values match the expected table and Zwick's theorem") {
  for (const TableRow& row : expected("jenga_nim_values.csv"))
    CHECK(start_value(row.game()) == row.number("nim_value"));
  for (int k = 2; k <= 50; ++k)
    CHECK((start_value({3, k, {Support::axis}}) != 0) == (k == 2 || (k >= 4 && k % 3 != 0)));
  for (int n = 2; n <= 12; n += 2) {
    for (int k = 2; k <= 8; ++k) CHECK(start_value({n, k, {Support::axis}}) == 0);
  }
  CHECK(start_value({2, 2, {Support::any}}) == 1);
  CHECK_THROWS_AS(solve(parse_word("X.X/X.X"), {}), InputError);
}

TEST_CASE("The solver reproduces the published tables") {
  for (const TableRow& row : expected("rods.csv")) {
    if (row.number("rods") <= 19)
      CHECK(solve_rods(row.number("rods")).nim_value == row.number("nim_value"));
  }
  for (const TableRow& row : expected("wythoff.csv"))
    CHECK(solve_wythoff(row.number("a"), row.number("b")).nim_value == row.number("nim_value"));
  const std::vector<int> period{0, 1, 0, 1, 2, 3, 2};
  for (int heap = 0; heap < 50; ++heap)
    CHECK(solve_subtraction({1, 3, 4}, heap).nim_value == period[heap % 7]);
  CHECK(solve_rods(4).winning_moves == std::vector<std::string>{"2,3,4"});
  CHECK(solve_wythoff(2, 2).winning_moves == std::vector<std::string>{"1,0", "0,1", "2,2"});
}

TEST_CASE("The solver survives a deep game, and stops at its budget") {
  const Countdown game;
  CHECK(NimSolver(game).value(500'001) == 1);
  CHECK_CONTAINS(message_of<LimitError>([&] {
                   NimSolver(game, {"budget", 1000, "positions"}).value(5000);
                 }),
                 "limit of 1,000 positions");
}

}  // namespace
}  // namespace jenga::test
