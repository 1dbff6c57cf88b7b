#include <algorithm>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/geometry/verify.hpp>

#include "geometry/checks/one_game.hpp"
#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

std::vector<VerifiedGame> verified(const Verification& job) {
  std::vector<VerifiedGame> cells;
  verify(job, [&](std::span<const VerifiedGame> ready) {
    cells.insert(cells.end(), ready.begin(), ready.end());
  });
  return cells;
}

TEST_CASE("A grid with a game too large to test for standing is refused before any is reported") {
  const Verification job{.grid = {{40}, {2, 3, 1000}}, .quick = true, .standing = true};
  int reports = 0;
  CHECK_THROWS_AS(verify(job, [&](std::span<const VerifiedGame>) { ++reports; }), LimitError);
  CHECK(reports == 0);
}

TEST_CASE("Verification fails when it is handed a wrong formula") {
  Verification job{{{3, 4, 5}, {2, 3}}};
  job.quick = GENERATE(false, true);
  job.formula = [](const Game& game) {
    return game.width * (game.width - 1) * (game.levels - 2) / 2;
  };
  const std::vector<VerifiedGame> cells = verified(job);
  REQUIRE(cells.size() == 6);
  for (const VerifiedGame& cell : cells)
    CHECK(cell.problem.has_value() == (cell.n == 4 && cell.k == 3));
  CHECK(cells[3].problem == "the formula gives 6, but the search gives 4");
}

TEST_CASE("The replay notices a search that claims too much, or too few moves") {
  const Verification job{.grid = {{3}, {3}}, .quick = true};
  const auto verified_claim = [&](const Tower& tower, std::int64_t moves) {
    return verify_game(job, {3, 3}, [&] { return Claim{3, tower, moves}; });
  };
  CHECK_FALSE(verified_claim(paper_tower(3, 3), 4).problem);
  const VerifiedGame boast = verified_claim(parse_word("XX./XXX/X.X/X.X"), 2);
  CHECK(boast.searched == 3);
  CHECK(boast.replayed == 2);
  CHECK(boast.problem == "the formula gives 3, but the replay gives 2");
  CHECK(verified_claim(paper_tower(3, 3), 3).problem == "the tower found takes 4 moves, not 3");
  const VerifiedGame unreached = verified_claim(parse_word("X.X/X.X/X.X/XXX"), 2);
  CHECK_FALSE(unreached.replayed);
  CHECK(unreached.problem);
}

TEST_CASE("A route that was not taken has no answer") {
  const std::vector<VerifiedGame> cells = verified({{{3}, {2, 3, 30}}});
  CHECK_FALSE(cells.at(0).genus_paper);
  CHECK(cells.at(1).genus_exhaustive == 3);
  CHECK(cells.at(1).genus_play == 3);
  CHECK_FALSE(cells.at(2).genus_exhaustive);
  CHECK_FALSE(cells.at(2).genus_play);
  CHECK(cells.at(2).genus_euler == 84);
  CHECK_FALSE(verified({{{3}, {3}}, Rules{}, true}).at(0).genus_euler);

  const VerifiedGame too_big = verified({{{400}, {70}}}).at(0);
  CHECK(too_big.searched == too_big.formula);
  CHECK(too_big.paper_legal == true);
  CHECK_FALSE(too_big.genus_euler);
  CHECK_FALSE(too_big.genus_descartes);
  CHECK_FALSE(too_big.genus_paper);
  CHECK_FALSE(too_big.problem);
}

TEST_CASE("A wrong answer by any one route is caught") {
  const VerifiedGame sound = verified({{{3}, {3}}}).at(0);
  CHECK_FALSE(find_disagreement(sound));
  for (const auto& [route, name] : {std::pair{&VerifiedGame::searched, "the search"},
                                    {&VerifiedGame::replayed, "the replay"},
                                    {&VerifiedGame::genus_euler, "Euler"},
                                    {&VerifiedGame::genus_descartes, "Descartes"},
                                    {&VerifiedGame::genus_paper, "Q(n,k)"},
                                    {&VerifiedGame::genus_exhaustive, "the exhaustive search"},
                                    {&VerifiedGame::genus_play, "play"}}) {
    VerifiedGame spoilt = sound;
    ++(spoilt.*route).value();
    CHECK(find_disagreement(spoilt) ==
          std::string("the formula gives 3, but ") + name + " gives 4");
  }
}

TEST_CASE("Q(n,k) is held to the rules in force, even where it is too large to mesh") {
  const auto complaint = [](const Game& game, const Tower& tower) {
    VerifiedGame result{game.width, game.levels, formula_genus(game.width, game.levels)};
    return message_of<CheckFailure>([&] { check_paper_tower(game, tower, result); });
  };
  const Tower leaning = parse_word("X../XXX/X.X/X.X/X..");
  CHECK(complaint({3, 3}, leaning) == "(nothing was thrown)");
  CHECK_CONTAINS(complaint({3, 3, {Support::axis}}, leaning), "does not support");
  CHECK_CONTAINS(complaint({3, 4}, paper_tower(3, 3)), "another tower");
  CHECK_CONTAINS(complaint({3, 3}, Tower::full(3, 3)), "Q(n,k) gives 0");
  CHECK_CONTAINS(complaint({400, 70}, without_top_level(paper_tower(400, 70))), "not legal");

  const std::vector<VerifiedGame> narrow = verified({{{2, 3}, {3}}, {Support::axis}});
  CHECK(narrow.at(0).paper_legal == false);
  CHECK_FALSE(narrow.at(0).problem);
  CHECK(narrow.at(1).paper_legal == true);
}

TEST_CASE("The general formula holds under every lock, and the paper's does not") {
  const Rules rules{GENERATE(Support::any, Support::axis), GENERATE(0, 2, 3, INT32_MAX)};
  Verification job{{{1, 2, 3, 4, 7, 10}, {2, 3, 5, 9}}, rules};
  for (const VerifiedGame& game : verified(job)) {
    CAPTURE(rules.locked, game.n, game.k, game.problem.value_or(""));
    CHECK_FALSE(game.problem);
    CHECK(game.genus_euler);
    CHECK_FALSE(game.genus_paper);
  }
  job.quick = true;
  job.formula = [](const Game& game) { return formula_genus(game.width, game.levels); };
  CHECK(verified(job).back().problem.has_value());
}

TEST_CASE("Standing is checked on request, and a game that falls is a problem") {
  CHECK_FALSE(verified({{{3}, {3}}}).at(0).stands.has_value());
  for (const VerifiedGame& game :
       verified({.grid = {{1, 2, 3, 4, 5}, {2, 5}}, .quick = true, .standing = true})) {
    CHECK(game.stands == true);
    CHECK_FALSE(game.problem);
  }
  VerifiedGame result;
  check_standing({3, 3}, std::vector<Move>{{1, 1, 1}, {1, 2, 2}}, result);
  CHECK(result.stands == false);
  CHECK(result.problem == "the game found does not stand at move 2");
}

TEST_CASE("A grid must rise, and hold games that exist") {
  for (const Grid& grid :
       {Grid{}, Grid{{3}, {}}, Grid{{4, 3}, {2}}, Grid{{3, 3}, {2}}, Grid{{0, 3}, {2}}})
    CHECK_THROWS_AS(verified({grid}), InputError);
}

TEST_CASE("Cells from all threads come in order, and shards take turns") {
  Verification job{{{1, 2, 9, 30, 31}, {2, 5, 6, 40, 41, 42, 900}}, {Support::axis}, true};
  const std::vector<VerifiedGame> whole = verified(job);
  REQUIRE(whole.size() == 35);
  CHECK(std::ranges::is_sorted(whole, {}, [](const VerifiedGame& cell) {
    return std::pair{cell.n, cell.k};
  }));
  const int shards = GENERATE(2, 11, 40);
  for (int index = 0; index < shards; ++index) {
    job.shard = {index, shards};
    const std::vector<VerifiedGame> part = verified(job);
    REQUIRE(std::ssize(part) == job.games());
    for (std::size_t i = 0; i < part.size(); ++i) {
      CHECK(part[i].n == whole.at(index + i * shards).n);
      CHECK(part[i].k == whole.at(index + i * shards).k);
    }
  }
}

}  // namespace
}  // namespace jenga::test
