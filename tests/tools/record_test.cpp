#include "tools/report/record.hpp"

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

using tools::Value;

TEST_CASE("A cell of CSV keeps its text, and holds lists and lists of lists") {
  CHECK(tools::csv_cell(Value()).empty());
  CHECK(tools::csv_cell(true) == "true");
  CHECK(tools::csv_cell("a,\"b\"") == "\"a,\"\"b\"\"\"");
  CHECK(tools::csv_cell(std::vector{3, 5}) == "3 5");
  CHECK(tools::csv_cell(Value::parse("[[0.5, 1.5], [2.5, 3.5]]")) == "\"0.5,1.5 2.5,3.5\"");
}

TEST_CASE("Text stays text in a cell of LaTeX") {
  CHECK(tools::latex_cell(Value()).empty());
  CHECK(tools::latex_cell("a_b & 5% {#$}") == R"(a\_b \& 5\% \{\#\$\})");
  CHECK(tools::latex_cell("\\x^") == R"(\texttt{\char92}x\texttt{\char94})");
}

}  // namespace
}  // namespace jenga::test
