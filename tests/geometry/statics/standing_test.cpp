#include <algorithm>

#include <jenga/game/errors.hpp>
#include <jenga/game/monitor.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/standing.hpp>

#include "game/base/parallel.hpp"
#include "geometry/statics/standing/forces.hpp"
#include "geometry/statics/standing/linear_system.hpp"
#include "geometry/statics/standing/programme.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tables.hpp"
#include "tests/support/towers.hpp"

namespace jenga::test {
namespace {

const char* const balanced_but_falling =
    "XXXX..../XXXXXXXX/XXXX..../..X.X.../XXXX..../...X..../XXX...../XXXX..../.XX.....";

/// What the checker says of the tower's certificate once it is spoilt.
template <class Spoil>
std::string complaint(const char* word, Spoil spoil) {
  const Tower tower = parse_word(word);
  Certificate certificate = decide_standing(tower);
  spoil(certificate);
  return why_unproved(tower, certificate).value_or("(accepted)");
}

/// A balanced tower that leans about as far as it can. It is built from the top down, and each
/// level ends at the first block that is enough.
Tower leaning_tower(std::mt19937& random, int width, int height) {
  std::vector<Level> levels{Level::full(width)};
  while (std::ssize(levels) < height) {
    Level& base = *levels.emplace(levels.begin(), width);
    for (int slot = 1; base.is_empty() || !is_balanced(Tower(levels)); slot = slot % width + 1) {
      if (random() % 4 != 0) base.set(slot);
    }
  }
  return Tower(levels);
}

TEST_CASE("Balance is enough for leaning towers at widths 3, 4 and 6, but not at 7") {
  for (const int width : {3, 4, 6, 7}) {
    std::mt19937 random(width);
    int failures = 0;
    for (int i = 0; i < 200 && failures == 0; ++i)
      failures += stands(leaning_tower(random, width, 10 + i % 50)) ? 0 : 1;
    CAPTURE(width);
    CHECK((failures == 0) == (width != 7));
  }
}

TEST_CASE("Verdicts match the table, by every route") {
  for (const TableRow& row : expected("standing.csv")) {
    CAPTURE(row["tower"]);
    const Tower tower = parse_word(row["tower"]);
    const Certificate certificate = decide_standing(tower);
    CHECK(verdict_name(certificate.verdict) == row["verdict"]);
    CHECK_FALSE(why_unproved(tower, certificate));
    CHECK(is_balanced(tower) == row.flag("balanced"));
    CHECK(stands(tower) == (row["verdict"] == "stands"));
    if (tower.height() == 1) continue;
    CHECK(statics::decide_by_programme(tower).verdict == certificate.verdict);
    if (tower.blocks() > 42) continue;  // Fractions all the way are slow.
    CHECK(statics::decide_by_programme(tower, statics::Arithmetic::exact).verdict ==
          certificate.verdict);
  }
}

TEST_CASE("The direct routes agree with the programme on random towers, on several threads") {
  std::mt19937 random(12);
  std::vector<Tower> towers;
  while (towers.size() < 400) {
    if (Tower tower = random_tower(random, 7, 7); tower.height() > 1) towers.push_back(tower);
  }
  std::vector<Verdict> verdicts(towers.size());
  parallel_for(std::ssize(towers), [&](std::int64_t i) {
    verdicts[i] = statics::decide_by_programme(towers[i]).verdict;
  });
  for (std::size_t i = 0; i < towers.size(); ++i) {
    CAPTURE(to_string(towers[i]));
    CHECK(decide_standing(towers[i]).verdict == verdicts[i]);
    CHECK(stands(towers[i]) == (verdicts[i] == Verdict::stands));
  }
  for (const Verdict verdict : {Verdict::stands, Verdict::borderline, Verdict::falls})
    CHECK(std::ranges::count(verdicts, verdict) >= 5);
}

TEST_CASE("The checker refuses spoilt forces") {
  const char* const word = "X../XXX/X.X/X.X/.X.";
  CHECK(complaint(word, [](Certificate&) {}) == "(accepted)");
  const Certificate good = decide_standing(parse_word(word));
  for (std::size_t contact = 0; contact < good.forces.size(); ++contact) {
    // One change breaks the sum of forces, and each of the others only one of the moments.
    for (const std::array<int, 4> change : {std::array{1, 0, 0, 0}, {-1, 1, 0, 0}, {-1, 0, 1, 0}}) {
      const auto spoil = [&](Certificate& c) {
        c.denominator *= 2;
        for (ContactForces& forces : c.forces) {
          for (BigInt& force : forces.corners) force *= 2;
        }
        for (std::size_t i = 0; i < 4; ++i) c.forces[contact].corners[i] += change[i];
      };
      CHECK_CONTAINS(complaint(word, spoil), "is not held still");
    }
  }
  // A twist keeps all three equations, so only the signs can give it away.
  const auto twist = [](Certificate& c) {
    auto& corners = c.forces[0].corners;
    const BigInt amount = std::min(corners[0], corners[3]);
    corners = {corners[0] - amount, corners[1] + amount, corners[2] + amount, corners[3] - amount};
  };
  CHECK_CONTAINS(complaint(word, twist), "not above 0");
  CHECK_CONTAINS(complaint(word, [](Certificate& c) { c.denominator = 0; }), "denominator");
  CHECK_CONTAINS(complaint(word, [](Certificate& c) { c.denominator += 1; }), "not held still");
  CHECK_CONTAINS(complaint(word, [](Certificate& c) { c.forces.clear(); }), "have no forces");
  CHECK_CONTAINS(complaint(word, [](Certificate& c) { c.forces[0].below = 1; }), "in order");
  CHECK_CONTAINS(complaint(word, [](Certificate& c) { c.forces.emplace(c.forces.begin()); }),
                 "more forces");
  CHECK_CONTAINS(complaint("XX/X.", [](Certificate& c) { c.forces[0].corners[0] = -1; }), "pulled");
}

TEST_CASE("The checker refuses spoilt motions and wrong verdicts") {
  const auto moved = [](const std::vector<BlockMotion>& motion) {
    return complaint("XXX/X..", [&](Certificate& c) { c.motion = motion; });
  };
  CHECK(moved({{2, 1, 1, 0, -1}}) == "(accepted)");
  CHECK_CONTAINS(moved({}), "opens no corner");
  CHECK_CONTAINS(moved({{2, 1, -1, 0, 0}}), "sinks");
  CHECK_CONTAINS(moved({{2, 1, 1, 0, -2}}), "sinks");
  CHECK_CONTAINS(moved({{2, 1, 1, -1, -1}}), "sinks");
  CHECK_CONTAINS(moved({{2, 1, 1, 0, 0}}), "does not lower");
  CHECK_CONTAINS(moved({{1, 1, -1, 0, 0}}), "on the ground");
  CHECK_CONTAINS(moved({{2, 1, 1, 0, -1}, {2, 1, 1, 0, -1}}), "out of order");
  CHECK_CONTAINS(moved({{2, 1, 1, 0, -1}, {9, -4, 1, 0, 0}}), "is not there");
  CHECK_CONTAINS(complaint(balanced_but_falling, [](Certificate& c) { c.motion.pop_back(); }),
                 "sinks");
  CHECK_CONTAINS(complaint("XX/X.", [](Certificate& c) { c.motion[0].rise += 1; }), "level");

  for (const char* word : {"XXX/XXX", "XX/X.", "XXX/X.."}) {
    for (const Verdict claim : {Verdict::stands, Verdict::borderline, Verdict::falls}) {
      const auto relabel = [&](Certificate& c) {
        c.verdict = claim;
        if (claim == Verdict::stands) c.motion.clear();
        if (claim == Verdict::falls) c.forces.clear();
      };
      CHECK((complaint(word, relabel) == "(accepted)") ==
            (claim == decide_standing(parse_word(word)).verdict));
    }
  }
  CHECK_THROWS_AS(statics::checked(parse_word("XXX/X.."), {}), CheckFailure);
}

TEST_CASE("The checker of machine integers refuses spoilt certificates too") {
  const Tower tower = paper_tower(5, 3);
  auto forces = statics::spread_loads(tower, statics::finest_denominator(tower)).value();
  CHECK(statics::proves_standing(tower, forces));
  forces.contacts[7].corners[2] += 1;
  CHECK_FALSE(statics::proves_standing(tower, forces));
  CHECK(statics::disproves_standing(parse_word("XX/X."), {{2, 1, 1, 0, -1}}));
  CHECK_FALSE(statics::disproves_standing(parse_word("XX/X."), {{2, 1, 2, 0, -1}}));
}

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

TEST_CASE("Large towers need no programme, and a programme can be cancelled") {
  CHECK(decide_standing(paper_tower(31, 17)).verdict == Verdict::stands);
  CHECK(stands(paper_tower(51, 100)));
  CHECK(stands(paper_tower(3, 20'000)));
  CHECK_THROWS_AS(stands(Tower::full(10'000, 2)), LimitError);
  {
    const Monitor monitor([](const JobStatus&) { return false; });
    CHECK_THROWS_AS(stands(parse_word(balanced_but_falling)), Cancelled);
  }
  CHECK_FALSE(stands(parse_word(balanced_but_falling)));
}

}  // namespace
}  // namespace jenga::test
