#include <jenga/game/errors.hpp>

#include "tests/support/catch.hpp"
#include "tools/cli/ranges.hpp"
#include "tools/report/record.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Ranges rise, and hold each number once") {
  CHECK(tools::parse_ranges("9, 2..4,3", 2) == std::vector{2, 3, 4, 9});
  CHECK(tools::parse_ranges("2147483647", 2) == std::vector{INT32_MAX});
  for (const char* bad : {"", "2,", "5..2", "1..3", "2-5", "2...5", "..5", "3.0", "99999999999"}) {
    CAPTURE(bad);
    CHECK_THROWS_AS(tools::parse_ranges(bad, 2), InputError);
  }
  CHECK_THROWS_AS(tools::parse_ranges("2..2147483647", 2), LimitError);
}

TEST_CASE("A record keeps its order, its nulls and its text") {
  const tools::Record record{{"z", 1},
                             {"none", std::optional<int>()},
                             {"text", "a,\"b\""},
                             {"list", std::vector<std::string>{"x", "y"}},
                             {"object", tools::Record{{"ok", true}}}};
  CHECK(to_json(record) ==
        R"({"z":1,"none":null,"text":"a,\"b\"","list":["x","y"],"object":{"ok":true}})"
        "\n");
  CHECK(csv_header(record) + csv_row(record) == "z,none,text,list\n1,,\"a,\"\"b\"\"\",x y\n");
}

TEST_CASE("A record holds lists of numbers, and lists of lists") {
  const tools::Record record{
      {"numbers", std::vector<std::int64_t>{3, 5}},
      {"none", std::vector<int>()},
      {"points", std::vector<std::array<double, 2>>{{0.5, 1.5}, {2.5, 3.5}}}};
  CHECK(to_json(record) == "{\"numbers\":[3,5],\"none\":[],\"points\":[[0.5,1.5],[2.5,3.5]]}\n");
  CHECK(csv_header(record) + csv_row(record) == "numbers,none,points\n3 5,,\"0.5,1.5 2.5,3.5\"\n");
}

}  // namespace
}  // namespace jenga::test
