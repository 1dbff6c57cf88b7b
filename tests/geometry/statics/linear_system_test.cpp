#include "geometry/statics/standing/linear_system.hpp"

#include <jenga/game/errors.hpp>
#include <jenga/geometry/certificate.hpp>

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Equations are solved exactly, or found singular") {
  const auto solution = statics::solve_exactly({{{{0, 2}, {1, 1}}, 1}, {{{0, 1}, {1, -3}}, 1}});
  REQUIRE(solution);
  CHECK(fraction_text(solution->numerators[0], solution->denominator) == "4/7");
  CHECK(fraction_text(solution->numerators[1], solution->denominator) == "-1/7");
  CHECK_FALSE(statics::solve_exactly({{{{0, 2}, {1, 4}}, 1}, {{{0, 1}, {1, 2}}, 1}}));
  CHECK(fraction_text(0, 5) == "0");
  CHECK(fraction_text(10, 5) == "2");
  CHECK_THROWS_AS(fraction_text(1, 0), InputError);
}

}  // namespace
}  // namespace jenga::test
