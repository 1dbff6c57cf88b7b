#include "game/base/parallel.hpp"

#include <stdexcept>
#include <vector>

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Nested loops on threads run each task once") {
  std::vector<int> calls(10'000);
  parallel_for(100, [&](std::int64_t outer) {
    parallel_for_ranges(100, 7, [&](std::int64_t begin, std::int64_t end) {
      for (std::int64_t inner = begin; inner < end; ++inner) ++calls[100 * outer + inner];
    });
  });
  CHECK(calls == std::vector<int>(10'000, 1));
}

TEST_CASE("An exception on any thread stops the loop and reaches the caller") {
  // Were the loop not stopped, this test would never end.
  const auto fail_once = [](std::int64_t index) {
    if (index == 1000) throw std::range_error("stop");
  };
  CHECK_THROWS_AS(parallel_for(INT64_MAX / 2, fail_once), std::range_error);
}

}  // namespace
}  // namespace jenga::test
