#include <jenga/game/notation.hpp>

#include "geometry/checks/statements.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tables.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Three statements fail as printed, and their corrections hold") {
  const std::map<std::string, std::string> failing{
      {"Definition 4.1", "(3,4)"},
      {"Proposition 5.1", "Q(5,3) has (N_I, N_II, N_III) = (18, 34, 28), not (12, 36, 24)"},
      {"Proposition 6.1", "Q(2,3)"}};
  const std::vector<Finding> findings = audit({{2, 3, 4, 5, 6, 7}, {2, 3, 4, 5}});
  CHECK(findings.size() == 16);
  for (const Finding& finding : findings) {
    CAPTURE(finding.statement);
    CHECK(finding.printed.holds() == !failing.contains(finding.statement));
    if (!failing.contains(finding.statement)) continue;
    CHECK_CONTAINS(finding.printed.counterexample.value_or(""), failing.at(finding.statement));
    CHECK(finding.corrected.holds() == true);
  }
}

TEST_CASE("Verdicts follow the cases tried") {
  for (const Finding& finding : audit({{7}, {3}})) {
    if (finding.statement == "Proposition 5.1" || finding.statement == "Definition 4.1")
      CHECK(finding.printed.holds() == true);
    if (finding.statement == "Proposition 6.1") CHECK_FALSE(finding.printed.holds().has_value());
  }
}

TEST_CASE("The statements that hold can fail, on false evidence") {
  MeasuredPaperTower forged(5, 3);
  ++forged.whole.euler.genus;
  forged.tower = parse_word("XXXXX/X.X.X/X....");
  for (const auto try_on : {try_remark_4_3, try_lemma_4_4, try_remark_4_5, try_theorem_5_3}) {
    Finding finding;
    try_on(forged, finding);
    CHECK(finding.printed.holds() == false);
  }
  Finding finding;
  try_second_level_is_full(forged.tower, finding);
  try_top_and_third_level(parse_word("X../XXX/X.."), finding);
  try_maximality({5, 3}, 11, finding);
  CHECK(finding.printed.failures == 3);
}

TEST_CASE("Q(n,k) without its top has the expected vertex types") {
  for (const TableRow& row : expected("paper_towers.csv")) {
    const TypeCounts wanted{row.number("type_i_without_top"), row.number("type_ii_without_top"),
                            row.number("type_iii_without_top")};
    CHECK(MeasuredPaperTower(row.number("n"), row.number("k")).without_top.descartes.types ==
          wanted);
  }
}

}  // namespace
}  // namespace jenga::test
