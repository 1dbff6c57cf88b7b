#include "game/count/tower_cursor.hpp"

#include <utility>

#include <jenga/game/errors.hpp>

#include "game/rules/sizes.hpp"

namespace jenga {
namespace {

/// A list begins with the tallest towers. If those are past the limit on slots, it begins with the
/// lowest, and in practice never gets as far as the tallest.
bool thinnest_tower_fits(const LegalTowers& legal) {
  const std::int64_t height = legal.locked + 1 + legal.most_in_body() / legal.fewest_blocks(1);
  return height * legal.width <= limits::slots.most;
}

}  // namespace

TowerCursor::TowerCursor(const LegalTowers& legal, std::shared_ptr<const Completions> completions)
    : legal_(legal),
      completions_(std::move(completions)),
      shape_after_(thinnest_tower_fits(legal) ? next_shape : thinner_shape) {}

bool TowerCursor::can_complete(const UpperPart& upper) const {
  if (completions_ != nullptr) return completions_->of(upper) != 0;
  if (upper.next == UpperPart::Next::body) return legal_.can_fill_body(upper.blocks_left);
  for (auto shape = next_shape(legal_, upper); shape; shape = next_shape(legal_, upper, shape)) {
    if (can_complete(extended(legal_, upper, *shape))) return true;
  }
  return false;
}

/// Adds the first level of the next shape that leads to a tower, if there is one.
bool TowerCursor::push_level(const UpperPart& upper, std::optional<Shape> after) {
  for (auto shape = shape_after_(legal_, upper, after); shape;
       shape = shape_after_(legal_, upper, shape)) {
    if (!can_complete(extended(legal_, upper, *shape))) continue;
    steps_.push_back({upper, LevelCursor(legal_.width, *shape, margin_of_next(legal_, upper))});
    return true;
  }
  return false;
}

void TowerCursor::complete() {
  for (;;) {
    const UpperPart upper =
        steps_.empty() ? no_levels_yet(legal_)
                       : extended(legal_, steps_.back().above, steps_.back().level.shape());
    if (upper.is_complete()) return;
    if (!push_level(upper, std::nullopt))
      throw CheckFailure("the counts promise a tower that is not there");
  }
}

void TowerCursor::rewind() {
  steps_.clear();
  complete();
}

bool TowerCursor::advance() {
  while (!steps_.empty() && !steps_.back().level.advance()) {
    const UpperPart above = steps_.back().above;
    const Shape shape = steps_.back().level.shape();
    steps_.pop_back();
    if (push_level(above, shape)) break;
  }
  if (steps_.empty()) return false;
  complete();
  return true;
}

void TowerCursor::seek(BigInt rank) {
  steps_.clear();
  UpperPart upper = no_levels_yet(legal_);
  std::optional<Shape> shape;
  // The numbers can be very long, so these keep their memory from one level to the next.
  BigInt all;
  BigInt rank_below;
  while (!upper.is_complete()) {
    shape = shape_after_(legal_, upper, shape);
    if (!shape) throw CheckFailure("the counts promise a tower that is not there");
    const UpperPart below = extended(legal_, upper, *shape);
    const BigInt each = completions_->of(below);
    if (each == 0) continue;
    const int margin = margin_of_next(legal_, upper);
    if (rank >= multiply(all, each, count_levels(legal_.width, *shape, margin, binomials_))) {
      rank -= all;
      continue;
    }
    BigInt level_rank;
    divide_qr(rank, each, level_rank, rank_below);
    rank.swap(rank_below);
    steps_.push_back({upper, LevelCursor(legal_.width, *shape, margin)});
    steps_.back().level.seek(level_rank, binomials_);
    upper = below;
    shape.reset();
  }
}

Tower TowerCursor::tower() const {
  std::vector<Level> levels;
  levels.reserve(steps_.size() + legal_.locked);
  for (const Step& step : steps_) levels.push_back(step.level.level());
  return legal_.assemble(std::move(levels));
}

}  // namespace jenga
