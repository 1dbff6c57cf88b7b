#include "game/count/total_counts.hpp"

#include "game/count/binomials.hpp"
#include "game/limits.hpp"

namespace jenga {

TotalCounts::TotalCounts(const Frame& frame, Keep keep) {
  const int width = frame.width;
  const int most_blocks = frame.free_blocks - width;
  const double mean_words = words_in_count(frame, most_blocks / 2);
  limits::counting_steps.check_estimate(mean_words * most_blocks * width * (2 + width / 64.0));
  if (keep == Keep::all_rows) limits::counting_bytes.check_estimate(16 * mean_words * most_blocks);

  // A level fails the support rule when it lies wholly beyond the margin, on one side or the other.
  Binomials binomials;
  for (int blocks = 0; blocks <= width; ++blocks) {
    const BigInt unsupported = 2 * binomials.choose(width - frame.margin - 1, blocks);
    levels_.push_back(binomials.choose(width, blocks) - unsupported);
  }
  bodies_.emplace_back(1);
  for (int blocks = 1; blocks <= most_blocks; ++blocks) {
    bodies_.push_back(stacks(blocks, 1));
    if (keep == Keep::last_rows && blocks >= width) BigInt().swap(bodies_[blocks - width]);
  }
  for (int top = 0; top <= frame.most_on_top; ++top) {
    under_top_.push_back(stacks(frame.free_blocks - top, width - top));
    total_ += binomials.choose(width, top) * under_top_.back();
  }
}

BigInt TotalCounts::stacks(int blocks, int fewest_in_first) const {
  BigInt sum = 0;
  for (int used = fewest_in_first; used <= blocks && used < std::ssize(levels_); ++used) {
    sum += levels_[used] * bodies_[blocks - used];
  }
  return sum;
}

BigInt TotalCounts::of(const Stub& stub) const {
  if (stub.next == Stub::Next::top) return total_;
  if (stub.next == Stub::Next::neck) return under_top_[levels_.size() - 1 - stub.fewest_blocks];
  return bodies_[stub.blocks_left];
}

}  // namespace jenga
