#include "game/search/best_bodies.hpp"

#include <algorithm>

#include "game/base/task.hpp"

namespace jenga {

/// Holds only the empty body.
BestBodies::BestBodies(const LegalTowers& legal)
    : legal_(legal), values_(row_start(legal.most_in_body() + 1), impossible) {
  std::fill_n(values_.begin(), legal.most_runs(), 0);
}

BestBodies BestBodies::of_any_height(const LegalTowers& legal) {
  BestBodies table(legal);
  table.fill_from(table);
  return table;
}

BestBodies BestBodies::one_level_higher() const {
  BestBodies higher(legal_);
  std::fill_n(higher.values_.begin(), legal_.most_runs(), impossible);
  higher.fill_from(*this);
  return higher;
}

/// For each number of runs, the most that can be had under such a level, when it and the body below
/// it share `blocks`.
void BestBodies::find_best_under(int blocks, int rising_from, std::span<std::int32_t> under) const {
  // The compiler cannot tell that writing to `under` leaves a member alone, but it can for a copy.
  const LegalTowers legal = legal_;
  for (int runs = 1; runs <= legal.most_runs(); ++runs) {
    const int most_left = blocks - legal.fewest_blocks(runs);
    under[runs - 1] = most_left >= 0
                          ? values_[static_cast<std::size_t>(most_left) * under.size() + runs - 1]
                          : impossible;
  }
  // The table has been seen not to fall since row `rising_from`. Among those rows, then, a level
  // with more blocks than its runs need does no better, and only the earlier rows are left to try.
  for (int runs = 1; runs <= legal.most_runs() && blocks - legal.most_blocks(runs) < rising_from;
       ++runs) {
    const int end = std::min(blocks - legal.fewest_blocks(runs), rising_from);
    for (int left = std::max(0, blocks - legal.most_blocks(runs)); left < end; ++left) {
      under[runs - 1] = std::max(under[runs - 1], best(left, runs));
    }
  }
}

void BestBodies::fill_from(const BestBodies& lower) {
  const int most_runs = legal_.most_runs();
  std::vector<std::int32_t> under(most_runs);
  UpperEnvelope envelope;
  int rising_from = 0;
  const Task task("rows of the table", legal_.most_in_body());
  for (int blocks = 1; blocks <= legal_.most_in_body(); ++blocks) {
    lower.find_best_under(blocks, rising_from, under);
    // Each number of runs r offers r (p - 1) + under[r], a line in p.
    envelope.evaluate(under, std::span(&values_[row_start(blocks)], most_runs));
    const std::int32_t* const read = lower.row(blocks);
    int falls = 0;
    for (int i = 0; i < most_runs; ++i) falls += read[i] < read[i - most_runs] ? 1 : 0;
    if (falls > 0) rising_from = blocks;
    if (blocks % 1024 == 0) task.advance(1024);
  }
}

}  // namespace jenga
