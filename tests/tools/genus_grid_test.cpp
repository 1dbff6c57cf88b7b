#include "tools/report/genus_grid.hpp"

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

TEST_CASE("In the grid, a game that fails stands out and is explained") {
  const Verification job{.grid = {{3, 4}, {2, 3}}, .quick = true, .formula = [](const Game& game) {
                           return 3 * (game.levels - 2);
                         }};
  std::vector<VerifiedGame> games;
  verify(job, [&](std::span<const VerifiedGame> ready) {
    games.insert(games.end(), ready.begin(), ready.end());
  });
  CHECK(tools::genus_grid(job.grid, std::span(games).subspan(1)) ==
        "genus   n=3   n=4\n"
        "k=2       -     0\n"
        "k=3       3    !4\n"
        "! (4,3): the formula gives 3, but the search gives 4\n");
}

}  // namespace
}  // namespace jenga::test
