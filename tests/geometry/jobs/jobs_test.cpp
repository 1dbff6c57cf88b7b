#include <jenga/game/notation.hpp>
#include <jenga/geometry/jobs.hpp>
#include <jenga/geometry/mesh_file.hpp>

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Each kind of search notices a wrong formula") {
  const std::int64_t wrong = GENERATE(2, 4);
  SearchJob job{.game = {3, 3}, .formula = [wrong](const Game&) { return wrong; }};
  const std::string complaint =
      "the search gives 3, but the formula gives " + std::to_string(wrong);
  CHECK(message_of<CheckFailure>([&] { find_genus(job, {1}); }) == complaint);
  CHECK(message_of<CheckFailure>([&] { find_by_move(job, [](const FoundGame&) {}); }) == complaint);
  for (const char* method : {"dp", "exhaustive", "play"}) {
    job.method = method;
    CHECK(message_of<CheckFailure>([&] { find_maximum(job); }) == complaint);
  }
}

TEST_CASE("An inspection whose Euler and Descartes differ is a failure") {
  Inspection ring = weld_and_inspect(tower_mesh(parse_word("XXX/X.X/XXX")), {}).inspection;
  CHECK(ring.genus_descartes == 1);
  ring.genus_descartes = 2;
  CHECK_THROWS_AS(require_routes_agree(ring), CheckFailure);
}

TEST_CASE("A replayed move that topples the tower gives that tower and its verdict") {
  Tower tower = start_tower({3, 2});
  replay_move(tower, 1, {1, 1, 1}, {}, true);
  try {
    replay_move(tower, 2, {1, 2, 2}, {}, true);
    FAIL("the tower stood");
  } catch (const Collapse& collapse) {
    CHECK(to_string(collapse.tower) == "X../XXX/..X");
    CHECK(collapse.verdict == Verdict::falls);
    CHECK_CONTAINS(collapse.what(), "step 2, move 1:2:2");
  }
}

}  // namespace
}  // namespace jenga::test
