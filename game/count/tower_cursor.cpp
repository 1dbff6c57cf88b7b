#include "game/count/tower_cursor.hpp"

#include <utility>

#include <jenga/game/errors.hpp>

namespace jenga {

bool TowerCursor::can_complete(const Stub& stub) const {
  if (completions_ != nullptr) return completions_->of(stub) != 0;
  if (stub.next == Stub::Next::body) return frame_.can_fill_body(stub.blocks_left);
  for (auto shape = next_shape(frame_, stub); shape; shape = next_shape(frame_, stub, shape)) {
    if (can_complete(extended(frame_, stub, *shape))) return true;
  }
  return false;
}

/// Adds the first level of the next shape that leads to a tower, if there is one.
bool TowerCursor::push_level(const Stub& stub, std::optional<Shape> after) {
  for (auto shape = next_shape(frame_, stub, after); shape;
       shape = next_shape(frame_, stub, shape)) {
    if (!can_complete(extended(frame_, stub, *shape))) continue;
    steps_.push_back({stub, LevelCursor(frame_.width, *shape, margin_of_next(frame_, stub))});
    return true;
  }
  return false;
}

void TowerCursor::complete() {
  for (;;) {
    const Stub stub = steps_.empty()
                          ? empty_stub(frame_)
                          : extended(frame_, steps_.back().above, steps_.back().level.shape());
    if (stub.is_complete()) return;
    if (!push_level(stub, std::nullopt))
      throw CheckFailure("the counts promise a tower that is not there");
  }
}

void TowerCursor::rewind() {
  steps_.clear();
  complete();
}

bool TowerCursor::advance() {
  while (!steps_.empty() && !steps_.back().level.advance()) {
    const Stub above = steps_.back().above;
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
  Stub stub = empty_stub(frame_);
  std::optional<Shape> shape;
  while (!stub.is_complete()) {
    shape = next_shape(frame_, stub, shape);
    if (!shape) throw CheckFailure("the counts promise a tower that is not there");
    const Stub below = extended(frame_, stub, *shape);
    const BigInt each = completions_->of(below);
    if (each == 0) continue;
    const int margin = margin_of_next(frame_, stub);
    if (const BigInt all = each * count_levels(frame_.width, *shape, margin, binomials_);
        rank >= all) {
      rank -= all;
      continue;
    }
    BigInt level_rank;
    divide_qr(BigInt(rank), each, level_rank, rank);
    steps_.push_back({stub, LevelCursor(frame_.width, *shape, margin)});
    steps_.back().level.seek(level_rank, binomials_);
    stub = below;
    shape.reset();
  }
}

Tower TowerCursor::tower() const {
  std::vector<Level> levels;
  levels.reserve(steps_.size() + frame_.locked);
  for (const Step& step : steps_) levels.push_back(step.level.level());
  return frame_.assemble(std::move(levels));
}

}  // namespace jenga
