#include "geometry/statics/standing/linear_system.hpp"

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Equations are solved exactly, or found singular") {
  const auto solution = statics::solve_exactly({{{{0, 2}, {1, 1}}, 1}, {{{0, 1}, {1, -3}}, 1}});
  REQUIRE(solution);
  CHECK(7 * solution->numerators[0] == 4 * solution->denominator);
  CHECK(7 * solution->numerators[1] == -solution->denominator);
  CHECK(solution->denominator > 0);
  CHECK_FALSE(statics::solve_exactly({{{{0, 2}, {1, 4}}, 1}, {{{0, 1}, {1, 2}}, 1}}));
}

}  // namespace
}  // namespace jenga::test
