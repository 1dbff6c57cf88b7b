#include <sstream>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/search.hpp>

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

template <class Thrown, class Action>
Thrown thrown_by(Action action) {
  try {
    action();
  } catch (const Thrown& thrown) {
    return thrown;
  }
  return Thrown("nothing was thrown");
}

TEST_CASE("Bad text gives its line and column as fields") {
  std::istringstream file("XXX\nXXX\nX?X\n");
  const auto error = thrown_by<InputError>([&] { read_tower(file); });
  CHECK(error.place.line == 3);
  CHECK(error.place.column == 2);
  CHECK_FALSE(error.place.byte);
  CHECK(error.what() == "line 3, column 2: " + error.cause());
  CHECK(InputError("no place").cause() == "no place");
}

TEST_CASE("A refusal gives its limit as fields, and names no flag") {
  const auto error = thrown_by<LimitError>([] { search_by_play({3, 7}); });
  CHECK(error.limit == "played_towers");
  CHECK(error.most == 250'000'000);
  CHECK_FALSE(contains(error.what(), "--"));
}

}  // namespace
}  // namespace jenga::test
