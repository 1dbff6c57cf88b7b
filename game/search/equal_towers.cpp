// Goes through equal towers from the top down. When the preference refuses a tower, the walk finds
// the highest level at which it does, and skips every tower that is the same down to there.

#include "game/search/equal_towers.hpp"

#include <cstdlib>
#include <utility>

#include <jenga/game/errors.hpp>

#include "game/base/task.hpp"
#include "game/count/level_cursor.hpp"
#include "game/search/replayed.hpp"
#include "game/search/spread.hpp"

namespace jenga {
namespace {

/// The sum of the blocks' distances to the right of the axis, in half slots.
std::int64_t lean_of(const Level& level) {
  std::int64_t lean = 0;
  for (int slot = level.first(); slot <= level.width(); slot = level.block_after(slot))
    lean += 2 * slot - 1 - level.width();
  return lean;
}

Level mirror_image(const Level& level) {
  Level image(level.width());
  for (int slot = level.first(); slot <= level.width(); slot = level.block_after(slot))
    image.set(level.width() + 1 - slot);
  return image;
}

/// A first guess at a level that keeps the tower's weight near the axis, given the lean of the
/// levels above that lie the same way.
Level centred(const LegalTowers& legal, Shape shape, std::int64_t lean_above) {
  // At an even width a lone block is beside the axis, and bears only a load that leans its way.
  // Where such levels may follow, a slight lean is therefore better than none.
  const bool wants_lean = legal.width % 2 == 0 && legal.fewest_blocks(1) == 1;
  Level level = spread(legal.width, shape);
  if (wants_lean && lean_above == 0 && lean_of(level) == 0 && shape.runs > 1 &&
      shape.blocks < legal.most_blocks(shape.runs)) {
    level = spread(legal.width, shape, 1);
  }
  const std::int64_t lean = lean_of(level);
  bool should_mirror = lean * lean_above > 0;
  if (wants_lean && (shape.blocks == 1 || std::abs(lean) == std::abs(lean_above)))
    should_mirror = lean * lean_above < 0;
  return should_mirror ? mirror_image(level) : level;
}

class EqualsWalk {
 public:
  EqualsWalk(const Game& game, const EqualTowers& equals)
      : legal_(game), equals_(equals), length_(legal_.length_after(equals.moves)) {
    complete();
  }

  Tower tower() const { return upper_levels(steps_.size()); }

  /// Stops at a preferred tower and returns true, or returns false after the last tower, or returns
  /// nothing when it has asked too often.
  std::optional<bool> find(const Preference& preference) {
    int questions = 0;
    const auto is_accepted = [&](std::size_t levels) {
      if (levels == 1) return true;  // The top alone may be empty, and so no tower.
      checkpoint();
      ++questions;
      return preference(upper_levels(levels));
    };
    for (std::size_t accepted = 1; !is_accepted(steps_.size()); complete()) {
      std::size_t refused = steps_.size();
      while (accepted + 1 < refused) {
        const std::size_t middle = (accepted + refused) / 2;
        (is_accepted(middle) ? accepted : refused) = middle;
      }
      while (steps_.size() > refused) steps_.pop_back();
      do {
        if (!advance()) return false;
        if (questions >= most_preference_questions) return std::nullopt;
      } while (!is_accepted(steps_.size()));
      accepted = steps_.size();
    }
    return true;
  }

 private:
  struct Step {
    UpperPart above;
    Shape shape;
    std::int64_t lean_above;
    Level level;
    std::optional<LevelCursor> others = {};  // Begun once the first guess has been refused.
  };

  bool leads_to_tower(const UpperPart& upper) const {
    if (upper.next == UpperPart::Next::body) {
      const int levels_left = length_.body_levels - upper.body_levels();
      return levels_left >= 0 && equals_.has_body(upper, levels_left);
    }
    return legal_.free_blocks - upper.blocks_left == length_.top_blocks &&
           next_useful_shape(upper, std::nullopt);
  }

  /// Thick levels are tried first, since a thin one is steadier with more weight on it.
  std::optional<Shape> next_useful_shape(const UpperPart& upper, std::optional<Shape> shape) const {
    do {
      shape = thinner_shape(legal_, upper, shape);
    } while (shape && !leads_to_tower(extended(legal_, upper, *shape)));
    return shape;
  }

  /// The lean of the chosen levels that lie the same way as the next one.
  std::int64_t lean_over_next() const {
    const auto depth = static_cast<int>(steps_.size());
    // The locked levels come between the top and the neck, and lean nowhere.
    const int parallel = depth > 2 ? depth - 2 : (depth + legal_.locked) % 2 == 0 ? 0 : -1;
    if (depth == 0 || parallel < 0) return 0;
    return steps_[parallel].lean_above + lean_of(steps_[parallel].level);
  }

  bool push_level(const UpperPart& upper, std::optional<Shape> after) {
    const std::optional<Shape> shape = next_useful_shape(upper, after);
    if (!shape) return false;
    const std::int64_t lean = lean_over_next();
    steps_.push_back({upper, *shape, lean, centred(legal_, *shape, lean)});
    return true;
  }

  void complete() {
    for (;;) {
      const UpperPart upper = steps_.empty()
                                  ? no_levels_yet(legal_)
                                  : extended(legal_, steps_.back().above, steps_.back().shape);
      if (upper.is_complete()) return;
      if (!push_level(upper, std::nullopt))
        throw CheckFailure("the table promises a tower that is not there");
    }
  }

  /// Moves to another level of the same shape, if one is left.
  bool vary(Step& step) const {
    const Level first_guess = centred(legal_, step.shape, step.lean_above);
    do {
      if (!step.others) {
        step.others.emplace(legal_.width, step.shape, margin_of_next(legal_, step.above));
      } else if (!step.others->advance()) {
        return false;
      }
      step.level = step.others->level();
    } while (step.level == first_guess);
    return true;
  }

  /// Changes the lowest chosen level, or drops it and changes the one above if it has no choice
  /// left.
  bool advance() {
    while (!steps_.empty()) {
      if (vary(steps_.back())) return true;
      const Step spent = std::move(steps_.back());
      steps_.pop_back();
      if (push_level(spent.above, spent.shape)) return true;
    }
    return false;
  }

  Tower upper_levels(std::size_t count) const {
    std::vector<Level> levels;
    levels.reserve(count + legal_.locked);
    for (std::size_t depth = 0; depth < count; ++depth) levels.push_back(steps_[depth].level);
    return legal_.assemble(std::move(levels));
  }

  LegalTowers legal_;
  const EqualTowers& equals_;
  GameLength length_;
  std::vector<Step> steps_;
};

}  // namespace

FoundGame choose_among(const Game& game, const EqualTowers& equals, const Preference& preference) {
  EqualsWalk walk(game, equals);
  Tower tower = walk.tower();
  const std::optional<bool> preferred_exists = preference ? walk.find(preference) : std::nullopt;
  if (preferred_exists.value_or(false)) tower = walk.tower();
  Maximum found = replayed_in(equals.moves, game, tower, equals.genus);
  return {found.genus, std::move(found.tower), std::move(found.moves), preferred_exists};
}

}  // namespace jenga
