#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/geometry/balance.hpp>

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Balance is strict, and Q(n,k) has it") {
  CHECK_FALSE(is_balanced(parse_word("XXXX/XX..")));
  CHECK(is_balanced(parse_word("XXXX/XXX.")));
  for (int n = 3; n <= 20; ++n) {
    for (int k = 3; k <= 14; ++k) CHECK(is_balanced(paper_tower(n, k)));
  }
}

}  // namespace
}  // namespace jenga::test
