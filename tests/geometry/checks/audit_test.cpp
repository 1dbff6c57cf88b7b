#include <jenga/game/notation.hpp>

#include "geometry/checks/statements.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tables.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Some statements fail as printed, and their corrections hold") {
  const std::map<std::string, std::string> failing{
      {"Definition 4.1", "(3,4)"},
      {"Proposition 5.1", "Q(5,3) has (N_I, N_II, N_III) = (18, 34, 28), not (12, 36, 24)"},
      {"Proposition 6.1", "Q(2,3)"},
      {"Remark 4.3 for even n", "Q(2,3) does not stand"},
      {"Section 7.2 on Q",
       "XX.../XXXXX/X.X.X/X.X../X.X.X has genus 7, and Q^(3)(5,3) has at most 6"}};
  const std::vector<Finding> findings = audit({{2, 3, 4, 5, 6, 7}, {2, 3, 4, 5}});
  CHECK(findings.size() == 20);
  for (const Finding& finding : findings) {
    CAPTURE(finding.statement);
    CHECK(finding.printed.holds() == !failing.contains(finding.statement));
    CHECK(finding.corrected.has_value() == failing.contains(finding.statement));
    if (finding.statement.starts_with("Proposition 7"))
      CHECK_CONTAINS(finding.not_checked.value_or(""), "deformation");
    if (!failing.contains(finding.statement)) continue;
    CHECK_CONTAINS(finding.printed.counterexample.value_or(""), failing.at(finding.statement));
    CHECK(finding.corrected.value().holds() == true);
  }
}

TEST_CASE("The summary has three corrections, one false step, and a reading kept apart") {
  using Names = std::vector<std::string>;
  std::vector<Finding> findings = audit({{2, 3, 4, 5, 6, 7}, {2, 3, 4, 5}});
  const AuditSummary summary = summarise(findings);
  CHECK(summary.hold.size() == 15);
  CHECK(summary.need_correction == Names{"Definition 4.1", "Proposition 5.1", "Proposition 6.1"});
  CHECK(summary.are_false == Names{"Section 7.2 on Q"});
  CHECK(summary.failed_readings == Names{"Remark 4.3 for even n"});
  findings.front().printed.failures = 1;
  CHECK(summarise(findings).are_false.front() == findings.front().statement);
  CHECK(summarise(audit({{3}, {2}})).untried.size() == 16);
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
  ++forged.surface.euler.genus;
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

TEST_CASE("A wrong type, another width's genus and a taller tower each fail their statement") {
  const auto holds = [](const MeasuredPaperTower& forged, auto try_on) {
    Finding finding;
    try_on(forged, finding);
    return finding.printed.holds();
  };
  for (const VertexType type : {VertexType::i, VertexType::ii, VertexType::iii}) {
    const auto try_on = [type](const MeasuredPaperTower& q, Finding& finding) {
      try_defects(q, type, finding);
    };
    MeasuredPaperTower forged(5, 3);
    CHECK(holds(forged, try_on) == true);
    for (MeasuredVertex& vertex : forged.surface.vertices) vertex.corner.type = type;
    CHECK(holds(forged, try_on) == false);
  }
  // This one is legal and balanced, so only the statics can tell.
  MeasuredPaperTower leaning(7, 5);
  leaning.tower =
      parse_word(".XXX.../XXXXXXX/XXXX.../XXXX.../XXXX.../XXXX.../..X..../XXXX.../XXX..../..X....");
  Finding remark;
  try_remark_4_3(leaning, remark);
  CHECK(remark.printed.counterexample == "Q(7,5) does not stand");

  MeasuredPaperTower even(4, 3);
  even.surface = MeasuredPaperTower(6, 3).surface;
  CHECK(holds(even, try_theorem_6_2) == false);

  MeasuredPaperTower one_in_bottom(3, 3);
  one_in_bottom.types_without_top = {8, 16, 4};
  CHECK(holds(one_in_bottom, try_remark_5_2) == false);

  MeasuredPaperTower tall(5, 3);
  tall.tower = MeasuredPaperTower(5, 6).tower;
  CHECK(holds(tall, try_q2_is_lower) == false);
  CHECK(holds(tall, try_q3_is_lower) == false);
}

TEST_CASE("Q(n,k) without its top has the expected vertex types") {
  for (const TableRow& row : expected("paper_towers.csv")) {
    const TypeCounts wanted{row.number("type_i_without_top"), row.number("type_ii_without_top"),
                            row.number("type_iii_without_top")};
    CHECK(MeasuredPaperTower(row.number("n"), row.number("k")).types_without_top == wanted);
  }
}

}  // namespace
}  // namespace jenga::test
