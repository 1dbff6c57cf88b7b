#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/geometry/genus.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/nef_union.hpp"
#include "tests/support/towers.hpp"

namespace jenga::test {
namespace {

TEST_CASE("The exact Boolean union of the blocks is the same solid, with the same genus") {
  std::vector<Tower> towers{paper_tower(5, 3), paper_tower(4, 3), parse_word("X.X"),
                            parse_word("XXX/X.X/XXX")};
  std::mt19937 random(7);
  for (int trial = 0; trial < 14; ++trial) towers.push_back(random_tower(random, 6, 4));
  for (const Tower& tower : towers) {
    CAPTURE(to_string(tower));
    CHECK(surface_bounds_union(tower));
    CHECK(genus_of_union(tower) == measure_genus(tower).euler.genus);
  }
}

}  // namespace
}  // namespace jenga::test
