#include "tools/report/record.hpp"

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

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
