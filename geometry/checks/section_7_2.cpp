// For odd n the paper bounds a tower Q whose bottom level is fuller than Q(n,k)'s by way of two
// others. For Q(5,3) and a bottom of three blocks they are:
//
//     XX...
//     XXXXX   XXXXX   XXXX.
//     X.X.X   XXXXX   XXXXX
//     X.X.X   X.X.X   X.X.X
//     ..X.X   ..X.X   X.X.X
//     Q(n,k)  Q^(2)   Q^(3)

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/game/tower.hpp>

#include "geometry/checks/routes.hpp"
#include "geometry/checks/statements.hpp"

namespace jenga {
namespace {

/// Fills the third level from the top with the blocks of the top.
Tower make_q2(const Tower& paper) {
  std::vector<Level> levels = without_top_level(paper).levels();
  levels[levels.size() - 2] = Level::full(paper.width());
  return Tower(std::move(levels));
}

/// Moves blocks from one level to the bottom, until that has so many. The paper does not say where
/// they go, so the bottom gets the most runs that it can have, and with them the greatest genus.
Tower with_bottom_of(int blocks, const Tower& tower, int giver) {
  std::vector<Level> levels = tower.levels();
  Level& from = levels[giver - 1];
  for (int moved = levels[0].blocks(); moved < blocks; ++moved) from.set(from.last(), false);
  Level bottom(tower.width());
  for (const int first : {1, 2}) {
    for (int slot = first; slot <= tower.width() && bottom.blocks() < blocks; slot += 2)
      bottom.set(slot);
  }
  levels[0] = bottom;
  return Tower(std::move(levels));
}

Tower make_q3(const Tower& paper, int bottom_blocks) {
  return with_bottom_of(bottom_blocks, make_q2(paper), paper.height() - 1);
}

void try_below_formula(const MeasuredPaperTower& q, const Tower& tower, Trial& trial) {
  const std::int64_t genus = genus_by_runs(tower);
  const std::int64_t bound = formula_genus(static_cast<int>(q.n), static_cast<int>(q.k));
  record(trial, genus < bound, [&] {
    return fmt::format("{} has genus {}, and g({},{}) is {}", to_string(tower), genus, q.n, q.k,
                       bound);
  });
}

}  // namespace

void try_q2_is_lower(const MeasuredPaperTower& q, Finding& finding) {
  if (q.n % 2 == 1) try_below_formula(q, make_q2(q.tower), finding.printed);
}

void try_q3_is_lower(const MeasuredPaperTower& q, Finding& finding) {
  if (q.n % 2 == 0) return;
  for (int blocks = q.tower.level(1).blocks() + 1; blocks <= q.n; ++blocks)
    try_below_formula(q, make_q3(q.tower, blocks), finding.printed);
}

void try_q3_bounds_q(const MeasuredPaperTower& q, Finding& finding) {
  if (q.n % 2 == 0) return;
  const int in_bottom = q.tower.level(1).blocks();
  const int most = std::min(q.tower.width(), in_bottom + q.tower.level(2).blocks() - 1);
  for (int blocks = in_bottom + 1; blocks <= most; ++blocks) {
    const Tower other = with_bottom_of(blocks, q.tower, 2);
    if (why_unreached({static_cast<int>(q.n), static_cast<int>(q.k)}, other)) continue;
    const std::int64_t genus = genus_by_runs(other);
    const std::int64_t bound = genus_by_runs(make_q3(q.tower, blocks));
    record(finding.printed, genus <= bound, [&] {
      return fmt::format("{} has genus {}, and Q^(3)({},{}) has at most {}", to_string(other),
                         genus, q.n, q.k, bound);
    });
    try_below_formula(q, other, *finding.corrected);
  }
}

}  // namespace jenga
