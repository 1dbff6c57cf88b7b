#include "game/count/total_counts.hpp"

#include <algorithm>

#include "game/base/limit.hpp"
#include "game/base/task.hpp"
#include "game/count/binomials.hpp"

namespace jenga {

namespace limits {
constexpr Limit totalling_steps{"totalling_steps", 50'000'000'000,
                                "steps of arithmetic in a total count"};
}  // namespace limits

TotalCounts::TotalCounts(const LegalTowers& legal, std::int64_t window_bytes)
    : width_(legal.width) {
  const int most_blocks = legal.free_blocks - width_;
  const double mean_words = words_in_count(legal, most_blocks / 2);
  limits::totalling_steps.check_estimate(mean_words * most_blocks * width_ * (2 + width_ / 64.0));
  // The longest rows have twice the mean, and a big integer can have room for twice what it holds.
  const auto row_bytes = static_cast<std::int64_t>(32 * mean_words);
  most_rows_ = std::max(2 * std::int64_t{width_}, window_bytes / row_bytes);

  // A level fails the support rule when it lies wholly beyond the margin, on one side or the other.
  Binomials binomials;
  for (int blocks = 0; blocks <= width_; ++blocks) {
    const BigInt unsupported = 2 * binomials.choose(width_ - legal.margin - 1, blocks);
    levels_.push_back(binomials.choose(width_, blocks) - unsupported);
  }
  bodies(most_blocks);
  for (int top = 0; top <= legal.most_on_top; ++top) {
    under_top_.push_back(bodies_starting_with(legal.free_blocks - top, width_ - top, width_));
    total_ += binomials.choose(width_, top) * under_top_.back();
  }
}

const BigInt& TotalCounts::bodies(int blocks) const {
  while (blocks >= first_row_ + std::ssize(window_)) {
    window_.push_back(
        bodies_starting_with(first_row_ + static_cast<int>(window_.size()), 1, width_));
    if (std::ssize(window_) <= most_rows_) continue;
    window_.pop_front();
    ++first_row_;
  }
  while (blocks < first_row_) {
    window_.push_front(window_[width_ - 1] -
                       bodies_starting_with(first_row_ + width_ - 1, 1, width_ - 1));
    window_.pop_back();
    --first_row_;
  }
  return window_[blocks - first_row_];
}

/// Requires that the window holds what each such first level leaves.
BigInt TotalCounts::bodies_starting_with(int blocks, int fewest_in_first, int most_in_first) const {
  checkpoint();
  BigInt sum = 0;
  for (int used = fewest_in_first; used <= std::min(blocks, most_in_first); ++used) {
    sum += levels_[used] * window_[blocks - used - first_row_];
  }
  return sum;
}

BigInt TotalCounts::of(const UpperPart& upper) const {
  if (upper.next == UpperPart::Next::top) return total_;
  if (upper.next == UpperPart::Next::neck) return under_top_[width_ - upper.fewest_blocks];
  return bodies(upper.blocks_left);
}

}  // namespace jenga
