#include <algorithm>
#include <array>
#include <random>
#include <unordered_set>

#include <jenga/game/notation.hpp>
#include <jenga/game/search.hpp>
#include <jenga/geometry/audit.hpp>

#include "game/base/limits.hpp"
#include "game/base/task.hpp"
#include "geometry/checks/statements.hpp"
#include "geometry/surface/floor_grid.hpp"

namespace jenga {

namespace {

/// This step is not mended by its correction, which is a weaker claim that takes its place.
constexpr const char* false_step = "Section 7.2 on Q";
/// This is our reading of a remark, and not a statement of the paper.
constexpr const char* wider_reading = "Remark 4.3 for even n";

/// A statement that Q(n,k) alone can test.
struct AboutPaperTower {
  const char* name;
  void (*try_on)(const MeasuredPaperTower&, Finding&);
  const char* claim;
  const char* correction = nullptr;
  const char* not_checked = nullptr;
};

template <VertexType type>
void try_defects_of(const MeasuredPaperTower& q, Finding& finding) {
  try_defects(q, type, finding);
}

constexpr auto about_paper_towers = std::to_array<AboutPaperTower>({
    {"Equation 3.1", try_defects_of<VertexType::i>, "a vertex of type I has angle defect pi/2"},
    {"Equation 3.2", try_defects_of<VertexType::ii>, "a vertex of type II has angle defect -pi/2"},
    {"Equation 3.3", try_defects_of<VertexType::iii>, "a vertex of type III has angle defect -pi"},
    {"Definition 4.1", try_definition_4_1, "it defines Q(n,k) for all n >= 2 and k >= 3",
     "for odd n allow l = 0, meaning that there is no such bottom level"},
    {"Remark 4.3", try_remark_4_3,
     "moves from the bottom up reach Q(n,k), and for odd n it stands"},
    {"Lemma 4.4", try_lemma_4_4, "g = -N_I/8 + N_II/8 + N_III/4 + 1"},
    {"Remark 4.5", try_remark_4_5, "the top level's vertices do not change the genus"},
    {"Proposition 5.1", try_proposition_5_1, "N_I, N_II and N_III for odd n and l >= 2",
     "it holds for l >= 3; for l = 2 add n+1 to N_I, 3-n to N_II and n-1 to N_III"},
    {"Remark 5.2", try_remark_5_2, "the formulae of Proposition 5.1 fail for l = 1"},
    {"Theorem 5.3", try_theorem_5_3, "Q(n,k) has genus n(n-1)(k-2)/2 for odd n"},
    {"Proposition 6.1", try_proposition_6_1, "N_I, N_II and N_III for even n",
     "N_II = 2(n-2)(4k-7) for n >= 4; for n = 2 the counts are (8k-6, 4k-6, 2k-4)"},
    {"Theorem 6.2", try_theorem_6_2, "Q(n,k) has genus n(n-2)(k-2)/2 for even n"},
    {"Section 7.2 on Q^(2)", try_q2_is_lower, "g(Q^(2)(n,k)) < g(n,k) for odd n"},
    {"Section 7.2 on Q^(3)", try_q3_is_lower,
     "g(Q^(3)(n,k)) < g(n,k) for odd n, however full its bottom level is"},
    {false_step, try_q3_bounds_q,
     "g(Q) <= g(Q^(3)(n,k)) if Q has a fuller bottom level than Q(n,k)",
     "g(Q) < g(n,k), which is what that step is used for",
     "any Q but those made by moving blocks of Q(n,k) from level 2 to level 1"},
    {wider_reading, try_remark_4_3_for_even_n,
     "Q(n,k) stands, if the remark is read to cover even n too", "it stands for even n >= 4"},
});

Finding untried(const AboutPaperTower& about) {
  Finding finding{about.name, {about.claim}};
  if (about.correction != nullptr) finding.corrected = Trial{about.correction};
  if (about.not_checked != nullptr) finding.not_checked = about.not_checked;
  return finding;
}

/// Visits distinct positions from seeded random games. They must come from real moves, since the
/// test for legal towers takes the observations of section 3 for granted.
template <class Visit>
void play_random_games(const Game& game, Visit visit) {
  constexpr std::int64_t effort = 400'000;
  std::mt19937_64 engine(game.width * 1'000'003ULL + game.levels);
  std::unordered_set<std::string> seen;
  Tower tower = start_tower(game);
  for (std::int64_t spent = 0; spent < effort;) {
    if (seen.insert(to_string(tower)).second) visit(tower);
    const MoveChoices moves = move_choices(tower, game.rules);
    spent += 100 + std::ssize(moves) + tower.height();
    if (moves.blocks.empty()) {
      tower = start_tower(game);
    } else {
      play(tower, moves[engine() % moves.size()], game.rules);
    }
  }
}

void check_cost(const Grid& grid) {
  // Q(n,k) has about 2k floors of (n+1)^2 vertices.
  const auto vertices = [](double n, double k) { return 2 * k * (n + 1) * (n + 1); };
  double all = 0;
  for (const int n : grid.widths) {
    for (const int k : grid.levels) all += vertices(n, k);
  }
  limits.audited_vertices.check_estimate(all);
  limits.mesh_vertices.check_estimate(vertices(grid.widths.back(), grid.levels.back()));
}

}  // namespace

std::vector<Finding> audit(const Grid& grid) {
  for (const Game& game : games_in(grid)) SearchTable::bytes(game);  // It refuses a bad game.
  check_cost(grid);
  Finding second_level{"Observation 1 of section 3",
                       {"the second level from the top has n blocks"}};
  Finding third_level{"Observation 2 of section 3",
                      {"the top level and the third from the top have at least n blocks"}};
  const std::string deformation =
      "the proof by deformation in section 7; the conclusion is checked by search, and proved for "
      "every n and k in tests/proof";
  Finding even_maximum{
      "Proposition 7.2", {"for even n no legal tower has a genus above g(n,k)"}, {}, deformation};
  Finding odd_maximum{
      "Proposition 7.3", {"for odd n no legal tower has a genus above g(n,k)"}, {}, deformation};
  std::vector<Finding> findings(about_paper_towers.size());
  std::ranges::transform(about_paper_towers, findings.begin(), untried);

  const Task task("games", grid.widths.size() * grid.levels.size());
  for (const int n : grid.widths) {
    const SearchTable table({n, grid.levels.back()});
    for (const int k : grid.levels) {
      play_random_games({n, k}, [&](const Tower& position) {
        try_second_level_is_full(position, second_level);
        try_top_and_third_level(position, third_level);
      });
      try_maximality({n, k}, table.claim(k).genus, n % 2 == 0 ? even_maximum : odd_maximum);
      if (n >= 2 && k >= 3) {
        const MeasuredPaperTower measured(n, k);
        for (std::size_t i = 0; i < findings.size(); ++i)
          about_paper_towers[i].try_on(measured, findings[i]);
      }
      task.advance();
    }
  }
  findings.insert(std::ranges::find(findings, "Section 7.2 on Q^(2)", &Finding::statement),
                  {even_maximum, odd_maximum});
  findings.insert(findings.begin(), {second_level, third_level});
  for (Finding& finding : findings) {
    if (finding.printed.failures == 0) finding.corrected.reset();
  }
  return findings;
}

AuditSummary summarise(const std::vector<Finding>& findings) {
  AuditSummary summary;
  for (const auto& [statement, printed, corrected, not_checked] : findings) {
    if (statement == wider_reading) {
      if (printed.failures > 0) summary.failed_readings.push_back(statement);
    } else if (printed.failures == 0) {
      (printed.cases == 0 ? summary.untried : summary.hold).push_back(statement);
    } else {
      const bool is_mended = corrected && corrected->holds() == true && statement != false_step;
      (is_mended ? summary.need_correction : summary.are_false).push_back(statement);
    }
  }
  return summary;
}

}  // namespace jenga
