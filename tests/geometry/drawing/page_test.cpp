// What the page does in a browser is tested in tests/outside/page.

#include <sstream>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/geometry/page.hpp>

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

std::string page_of(const Tower& tower, const Rules& rules = {},
                    const PictureOptions& options = {}) {
  std::ostringstream out;
  write_page(out, tower, rules, options);
  return out.str();
}

std::string page_of(const Game& game, const std::vector<Move>& moves) {
  std::ostringstream out;
  write_game_page(out, game, moves, {});
  return out.str();
}

TEST_CASE("A legal tower's page is the page of the game that leads to it") {
  const Tower tower = paper_tower(5, 3);
  const Rules rules{Support::axis, 0};
  CHECK(page_of(tower, rules) == page_of(Game{5, 3, rules}, moves_to(tower, rules)));
  CHECK_CONTAINS(page_of(tower), "Genus 10, with 15 blocks in 5 levels.");
}

TEST_CASE("A page holds the moves, and not the positions") {
  const Tower tower = paper_tower(70, 100);
  CHECK(page_of(tower).size() <
        page_of(Tower::full(3, 2)).size() + 11 * moves_to(tower, {}).size());
}

TEST_CASE("A page refuses what it cannot show, before it writes anything") {
  std::ostringstream out;
  const std::vector<Move> twice{{2, 2, 1}, {2, 2, 2}};
  CHECK(message_of<IllegalMove>([&] {
          write_game_page(out, {3, 4}, twice, {});
        }) == "step 2, move 2:2:2, is illegal: level 2 has no block in slot 2");
  CHECK_THROWS_AS(write_game_page(out, {3, 1}, {}, {}), InputError);
  CHECK_THROWS_AS(write_game_page(out, {3, 4}, std::vector<Move>(100'001), {}), LimitError);
  CHECK_THROWS_AS(write_game_page(out, {3, 4}, {}, {.title = "", .floor = 5}), InputError);
  CHECK_THROWS_AS(write_game_page(out, {3, 4, {static_cast<Support>(7), 1}}, {}, {}), InputError);
  CHECK_THROWS_AS(write_page(out, Tower::full(3, 4), {Support::any, -1}, {}), InputError);
  CHECK_THROWS_AS(write_page(out, Tower::full(1000, 1000), {}, {}), LimitError);
  CHECK(out.str().empty());
}

}  // namespace
}  // namespace jenga::test
