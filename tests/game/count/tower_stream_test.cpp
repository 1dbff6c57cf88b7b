#include <algorithm>
#include <cmath>

#include <jenga/game/errors.hpp>
#include <jenga/game/monitor.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/game/tower_stream.hpp>

#include "game/base/limit.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tables.hpp"
#include "tests/support/towers.hpp"

namespace jenga::test {
namespace {

using Chances = std::map<std::string, double>;

/// The exact chance of each last tower, found by following every move.
Chances last_towers(const Game& game, const MoveFilter& filter) {
  Chances last;
  for (Chances now{{to_string(start_tower(game)), 1}}; !now.empty();) {
    Chances next;
    for (const auto& [word, chance] : now) {
      const Tower tower = parse_word(word);
      std::vector<Move> moves = legal_moves(tower, game.rules);
      if (filter) std::erase_if(moves, [&](const Move& move) { return !filter(tower, move); });
      if (moves.empty()) last[word] = chance;
      for (const Move& move : moves) {
        Tower after = tower;
        play(after, move, game.rules);
        next[to_string(after)] += chance / static_cast<double>(moves.size());
      }
    }
    now = std::move(next);
  }
  return last;
}

/// Whether every draw is possible, and chi squared at most five standard deviations above its mean.
bool follows(TowerStream towers, const Chances& chances, int draws) {
  std::map<std::string, int> times;
  for (int draw = 0; draw < draws; ++draw) {
    const std::string word = to_string(towers.next().value());
    if (!chances.contains(word)) return false;
    ++times[word];
  }
  double chi_squared = 0;
  double variance = 0;
  for (const auto& [word, chance] : chances) {
    const double mean = chance * draws;
    chi_squared += std::pow(times[word] - mean, 2) / mean;
    variance += 2 + 1 / mean;
  }
  return chi_squared <= static_cast<double>(chances.size()) + 5 * std::sqrt(variance);
}

TEST_CASE("Towers sampled by genus are uniform among that genus under every rule") {
  for (const Game& game : small_games()) {
    CAPTURE(game.width, game.levels, game.rules.support, game.rules.locked);
    std::map<std::int64_t, Chances> by_genus;
    for (const auto& [word, depth] : reachable(game))
      by_genus[genus_by_runs(parse_word(word))][word];
    for (auto& [genus, chances] : by_genus) {
      for (auto& [word, chance] : chances) chance = 1 / static_cast<double>(chances.size());
      CHECK(follows(TowerStream::sampled(game, 1, genus), chances, 1000));
    }
    CHECK_FALSE(TowerStream::sampled(game, 1, by_genus.rbegin()->first + 1).next());
  }
}

TEST_CASE("Random play ends at each tower as often as it should under every rule") {
  for (const Game& game : small_games()) {
    CAPTURE(game.width, game.levels, game.rules.support, game.rules.locked);
    CHECK(follows(TowerStream::played(game, 2), last_towers(game, {}), 3000));
  }
}

TEST_CASE("Random play is uniform among the moves that a filter allows") {
  const Game game{3, 4, {Support::axis}};
  const MoveFilter filter = [](const Tower& before, const Move& move) {
    return move.slot != move.place || before.level(move.level).is_full();
  };
  const Chances chances = last_towers(game, filter);
  CHECK(follows(TowerStream::played(game, 3, filter), chances, 20'000));
  CHECK_FALSE(follows(TowerStream::played(game, 3), chances, 20'000));

  int questions = 0;
  const MoveFilter refuse_all = [&](const Tower&, const Move&) { return ++questions < 0; };
  CHECK(TowerStream::played(game, 3, refuse_all).next() == start_tower(game));
  CHECK(questions == std::ssize(legal_moves(start_tower(game), game.rules)));
}

TEST_CASE("A limit met in the middle of a random game warns that choosing seeds is biased") {
  const MoveFilter filter = [](const Tower& before, const Move&) {
    Limit{"height", 5, "levels"}.check(before.height());
    return true;
  };
  try {
    TowerStream::played({3, 4}, 1, filter).next();
    FAIL("The game was finished");
  } catch (const LimitError& error) {
    CHECK_CONTAINS(error.what(), "stopped partway, since 6 is past the limit of 5 levels");
    CHECK_CONTAINS(error.what(), "biases a sample");
    CHECK(error.limit == "height");
    CHECK(error.most == 5);
  }
}

TEST_CASE("Random play has the expected means") {
  constexpr int games = 20'000;
  for (const TableRow& row : expected("random_play.csv")) {
    TowerStream towers = TowerStream::played(row.game(), 4);
    double moves = 0;
    double genus = 0;
    for (int game = 0; game < games; ++game) {
      const Tower tower = towers.next().value();
      moves += static_cast<double>(moves_to(tower, row.game().rules).size());
      genus += static_cast<double>(genus_by_runs(tower));
    }
    // The standard errors are below 0.02.
    CHECK(std::abs(moves / games - std::stod(row["mean_moves"])) < 0.06);
    CHECK(std::abs(genus / games - std::stod(row["mean_last_genus"])) < 0.06);
  }
}

TEST_CASE("A seed's played games and towers of a genus are the same on every platform") {
  CHECK(to_string(TowerStream::played({3, 6, {Support::axis}}, 1).next().value()) ==
        "XX./XXX/X.X/X.X/.X./.X./X.X/.X./X.X/.X./.X.");
  CHECK(to_string(TowerStream::sampled({3, 6}, 1, 5).next().value()) ==
        "X../XXX/X.X/X.X/X../X.X/..X/X../X../X.X/.X./X..");
}

TEST_CASE("A stream stays ended after its last tower, and after it is cancelled") {
  TowerStream listed = TowerStream::listed({3, 18}, 48);
  for (int pull = 0; pull < 6; ++pull) CHECK(listed.next().has_value() == (pull < 3));

  TowerStream played = TowerStream::played({3, 18}, 1);
  {
    const Monitor monitor([](const JobStatus&) { return false; });
    CHECK_THROWS_AS(played.next(), Cancelled);
  }
  CHECK_FALSE(played.next());
  CHECK_THROWS_AS(TowerStream::played({1000, 500}, 1), LimitError);
}

TEST_CASE("A list whose tallest towers are too large begins with low ones") {
  TowerStream towers = TowerStream::listed({1000, 202});
  const Tower first = towers.next().value();
  const Tower second = towers.next().value();
  CHECK(first != second);
  for (const Tower& tower : {first, second}) {
    CHECK(tower.blocks() == 202'000);
    CHECK_FALSE(why_illegal(tower, {}));
  }
}

}  // namespace
}  // namespace jenga::test
