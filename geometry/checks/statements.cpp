#include "geometry/checks/statements.hpp"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/geometry/standing.hpp>

#include "geometry/checks/routes.hpp"

namespace jenga {
namespace {

/// The x and l of Definition 4.1, for odd n.
struct OddSizes {
  std::int64_t x;
  std::int64_t l;
};

/// Solves nk = n + (n-1)/2 + (n+1)/2 (x-3) + l for least_l <= l <= (n-1)/2, by trying each l.
std::optional<OddSizes> solve_odd_sizes(const MeasuredPaperTower& q, std::int64_t least_l) {
  for (std::int64_t l = least_l; l <= (q.n - 1) / 2; ++l) {
    const std::int64_t middle = q.n * q.k - q.n - (q.n - 1) / 2 - l;
    if (middle % ((q.n + 1) / 2) == 0) return OddSizes{middle / ((q.n + 1) / 2) + 3, l};
  }
  return std::nullopt;
}

std::optional<OddSizes> printed_odd_sizes(const MeasuredPaperTower& q) {
  return q.n % 2 == 1 ? solve_odd_sizes(q, 1) : std::nullopt;
}

/// Whether the tower has the levels that Definition 4.1 lists, and the game's number of blocks.
bool is_as_defined(const MeasuredPaperTower& q, std::optional<OddSizes> sizes) {
  const bool is_odd = q.n % 2 == 1;
  if (is_odd && !sizes) return false;
  std::vector<std::int64_t> blocks(is_odd ? sizes->x - 3 : 2 * q.k - 3, (q.n + 1) / 2);
  if (is_odd && sizes->l > 0) blocks.insert(blocks.begin(), sizes->l);
  if (std::ssize(blocks) + 2 != q.tower.height() || q.tower.blocks() != q.n * q.k) return false;
  for (int number = 1; number <= std::ssize(blocks); ++number) {
    const Level& level = q.tower.level(number);
    if (level.blocks() != blocks[number - 1] || level.run_count() != level.blocks()) return false;
  }
  const Level& top = q.tower.top();
  return q.tower.level(q.tower.height() - 1).is_full() && top.blocks() == q.n / 2 &&
         top.run_count() == 1;
}

std::string to_text(const TypeCounts& counts) {
  return fmt::format("({}, {}, {})", counts.type_i, counts.type_ii, counts.type_iii);
}

void try_counts(const MeasuredPaperTower& q, const TypeCounts& claimed, Trial& trial) {
  const TypeCounts& counted = q.types_without_top;
  record(trial, counted == claimed, [&] {
    return fmt::format("{} has (N_I, N_II, N_III) = {}, not {}", q.name(), to_text(counted),
                       to_text(claimed));
  });
}

void try_genus(const MeasuredPaperTower& q, std::int64_t claimed_eighths, Trial& trial) {
  record(trial, 8 * q.surface.euler.genus == claimed_eighths, [&] {
    return fmt::format("{} has genus {}, not {}", q.name(), q.surface.euler.genus,
                       static_cast<double>(claimed_eighths) / 8);
  });
}

std::optional<std::string> why_not_standing(const MeasuredPaperTower& q) {
  if (stands(q.tower)) return std::nullopt;
  return q.name() + " does not stand";
}

std::int64_t lemma_4_4_in_eighths(const TypeCounts& counts) {
  return -counts.type_i + counts.type_ii + 2 * counts.type_iii + 8;
}

TypeCounts proposition_5_1(std::int64_t n, OddSizes sizes) {
  const auto [x, l] = sizes;
  return {4 + 4 * l, 4 * (x - 3) * (n - 1) + 4 * (l - 1),
          (x - 4) * (n - 1) * (n - 1) + 2 * (l - 1) * (n - 1)};
}

}  // namespace

MeasuredPaperTower::MeasuredPaperTower(int width, int levels)
    : n(width),
      k(levels),
      tower(paper_tower(width, levels)),
      surface(measure_surface(tower)),
      types(count_vertex_types(tower).types),
      types_without_top(count_vertex_types(without_top_level(tower)).types) {}

std::string MeasuredPaperTower::name() const { return fmt::format("Q({},{})", n, k); }

void try_second_level_is_full(const Tower& position, Finding& finding) {
  record(finding.printed, position.level(position.height() - 1).is_full(),
         [&] { return to_string(position); });
}

void try_top_and_third_level(const Tower& position, Finding& finding) {
  const int third = position.height() < 3 ? 0 : position.level(position.height() - 2).blocks();
  record(finding.printed, position.top().blocks() + third >= position.width(),
         [&] { return to_string(position); });
}

void try_defects(const MeasuredPaperTower& q, VertexType type, Finding& finding) {
  for (const MeasuredVertex& vertex : q.surface.vertices) {
    if (vertex.corner.type != type) continue;
    record(finding.printed, std::abs(vertex.defect - defect_of(type)) < angle_tolerance, [&] {
      const auto [x, y, z] = vertex.corner.point;
      return fmt::format("({}, {}, {}) in {} has defect {} pi", x, y, z, q.name(),
                         vertex.defect / std::numbers::pi);
    });
  }
}

void try_definition_4_1(const MeasuredPaperTower& q, Finding& finding) {
  const auto describe = [&](std::optional<OddSizes> sizes) {
    if (sizes || q.n % 2 == 0) return q.name() + " does not have the levels listed";
    return fmt::format("for ({},{}), no x and l satisfy the conditions", q.n, q.k);
  };
  const auto printed = printed_odd_sizes(q);
  record(finding.printed, is_as_defined(q, printed), [&] { return describe(printed); });
  const auto corrected = q.n % 2 == 1 ? solve_odd_sizes(q, 0) : std::nullopt;
  record(*finding.corrected, is_as_defined(q, corrected), [&] { return describe(corrected); });
}

void try_remark_4_3(const MeasuredPaperTower& q, Finding& finding) {
  auto fault = why_unreached({static_cast<int>(q.n), static_cast<int>(q.k)}, q.tower);
  if (fault) fault = q.name() + " is not reached: " + *fault;
  if (!fault && q.n % 2 == 1) fault = why_not_standing(q);
  record(finding.printed, !fault, [&] { return fault; });
}

void try_remark_4_3_for_even_n(const MeasuredPaperTower& q, Finding& finding) {
  if (q.n % 2 == 1) return;
  auto fault = why_not_standing(q);
  record(finding.printed, !fault, [&] { return fault; });
  if (q.n >= 4) record(*finding.corrected, !fault, [&] { return fault; });
}

void try_lemma_4_4(const MeasuredPaperTower& q, Finding& finding) {
  try_genus(q, lemma_4_4_in_eighths(q.types), finding.printed);
}

void try_remark_4_5(const MeasuredPaperTower& q, Finding& finding) {
  try_genus(q, lemma_4_4_in_eighths(q.types_without_top), finding.printed);
}

void try_proposition_5_1(const MeasuredPaperTower& q, Finding& finding) {
  const auto sizes = printed_odd_sizes(q);
  if (!sizes || sizes->l < 2) return;
  TypeCounts counts = proposition_5_1(q.n, *sizes);
  try_counts(q, counts, finding.printed);
  if (sizes->l == 2)
    counts = {counts.type_i + q.n + 1, counts.type_ii - (q.n - 3), counts.type_iii + q.n - 1};
  try_counts(q, counts, *finding.corrected);
}

void try_remark_5_2(const MeasuredPaperTower& q, Finding& finding) {
  const auto sizes = printed_odd_sizes(q);
  if (!sizes || sizes->l != 1) return;
  record(finding.printed, q.types_without_top != proposition_5_1(q.n, *sizes),
         [&] { return "they are right for " + q.name(); });
}

void try_theorem_5_3(const MeasuredPaperTower& q, Finding& finding) {
  if (q.n % 2 == 1) try_genus(q, 8 * (q.n * (q.n - 1) * (q.k - 2) / 2), finding.printed);
}

void try_proposition_6_1(const MeasuredPaperTower& q, Finding& finding) {
  const std::int64_t n = q.n;
  const std::int64_t k = q.k;
  if (n % 2 == 1) return;
  TypeCounts counts{4 + 2 * n, 8 * (n - 2) * (4 * k - 7), 2 * (n - 2) * (n - 2) * (k - 2)};
  try_counts(q, counts, finding.printed);
  counts.type_ii = 2 * (n - 2) * (4 * k - 7);
  try_counts(q, n == 2 ? TypeCounts{8 * k - 6, 4 * k - 6, 2 * k - 4} : counts, *finding.corrected);
}

void try_theorem_6_2(const MeasuredPaperTower& q, Finding& finding) {
  if (q.n % 2 == 0) try_genus(q, 8 * (q.n * (q.n - 2) * (q.k - 2) / 2), finding.printed);
}

void try_maximality(const Game& game, std::int64_t searched, Finding& finding) {
  const std::int64_t bound = formula_genus(game.width, game.levels);
  record(finding.printed, searched <= bound, [&] {
    return fmt::format("({},{}) has a tower of genus {}, above {}", game.width, game.levels,
                       searched, bound);
  });
}

}  // namespace jenga
