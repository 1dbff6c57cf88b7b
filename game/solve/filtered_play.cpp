// Breadth-first play by half moves. Many moves share a lifted tower, and many a placed one, so each
// half has a layer of its own, and the filter sees each tower once. Reflections are kept as one.

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include <jenga/game/errors.hpp>
#include <jenga/game/filtered_play.hpp>
#include <jenga/game/run_genus.hpp>

#include "game/base/limit.hpp"
#include "game/base/parallel.hpp"
#include "game/base/task.hpp"
#include "game/search/key_set.hpp"
#include "game/solve/packed_towers.hpp"

namespace jenga {

namespace limits {
constexpr Limit filtered_width{"filtered_width", 32, "slots in a level, for every real position"};
constexpr Limit filtered_towers{"filtered_towers", 200'000'000, "towers tested in real play"};
constexpr Limit filtered_layer{"filtered_layer", 16'000'000,
                               "towers tested for one move of real play"};
constexpr Limit filtered_slots{"filtered_slots", 500'000'000,
                               "slots in all towers tested in real play, if they are tall"};
}  // namespace limits

namespace {

constexpr std::int64_t towers_in_a_batch = 1024;

/// A bound on the levels below the locked ones, at any moment from this legal tower on. Each keeps
/// a block, and the highest of them and the building level have n between them.
std::int64_t most_free_levels(const Tower& tower, const Rules& rules) {
  return std::max<std::int64_t>(0, tower.blocks() - tower.width() * (rules.locked + 1LL) + 1);
}

bool fits_a_word(const Tower& tower, const Rules& rules) {
  return tower.width() * (most_free_levels(tower, rules) + 1) <= 64;
}

template <class Key>
class FilteredPlay {
 public:
  FilteredPlay(const Tower& start, const Rules& rules, const TowerFilter& filter)
      : start_(start), rules_(rules) {
    const PackedTowers<Key> packing(start, rules);
    layers_.push_back({packing, {packing.class_of(packing.pack(start))}});
    const Task task("towers");
    while (!layers_.back().classes.empty()) {
      Layer next = candidates_after(layers_.back());
      keep_allowed(next, filter, task);
      layers_.push_back(std::move(next));
    }
  }

  Maximum maximum() const {
    std::int64_t genus = -1;
    std::uint64_t positions = 0;
    std::size_t best_depth = 0;
    Key best = 0;
    const Task task("layers", layers_.size() / 2);
    for (std::size_t depth = 0; depth < layers_.size(); depth += 2, task.advance()) {
      const PackedTowers<Key>& packing = layers_[depth].packing;
      for_each_class(layers_[depth].classes, [&](const Key& key) {
        positions += 4 / std::ranges::count(packing.reflections(key), key);
        if (const std::int64_t found = genus_by_runs(packing.unpack(key)); found > genus) {
          genus = found;
          best_depth = depth;
          best = key;
        }
      });
    }
    Maximum maximum{genus, start_, moves_to_class(best, best_depth), positions};
    play(maximum.tower, maximum.moves, rules_);
    if (genus_by_runs(maximum.tower) != genus)
      throw CheckFailure("the moves that play found end at another genus");
    return maximum;
  }

  /// Goes back from the last layer. A position's mask has the one bit of its nim-value, and a
  /// lifted tower's has those of all the positions that placing its block can make. A nim-value is
  /// less than the length of the game, so a Key has room for it.
  FilteredSolution solution() const {
    FilteredSolution result{{}, 1};
    Masks later(0);
    Masks after_one_move(0);
    const Task task("layers", layers_.size() - 1);
    for (std::size_t depth = layers_.size() - 1; depth >= 1; --depth, task.advance()) {
      if (depth % 2 == 0) result.classes += layers_[depth].classes.size();
      if (depth == 1) after_one_move = later;
      later = masks_at(depth, later);
    }
    const Key start = layers_[0].packing.pack(start_);
    for (Key seen = reachable(0, start, later); (seen & 1) != 0; seen >>= 1)
      ++result.solution.nim_value;

    layers_[0].packing.for_each_next(start, [&](const Key& lifted, int level, int slot) {
      if (later.of(layers_[1].packing.class_of(lifted)) == 0) return;
      layers_[1].packing.for_each_next(lifted, [&](const Key& placed, int, int place) {
        if (after_one_move.of(layers_[2].packing.class_of(placed)) == 1)
          result.solution.winning_moves.push_back({level, slot, place});
      });
    });
    return result;
  }

 private:
  struct Layer {
    PackedTowers<Key> packing;
    std::vector<Key> classes;
  };

  /// Sets of nim-values for the classes of one layer. What the filter refused has the empty set.
  struct Masks {
    KeySet<Key> classes;
    std::vector<Key> by_slot;

    // A set has room for twice what it expects, so this one never grows.
    explicit Masks(std::size_t count) : classes(count / 2 + 1), by_slot(classes.slots()) {}
    const Key& of(const Key& key) const { return by_slot[classes.slot_of(key)]; }
  };

  template <class Visit>
  static void for_each_class(const std::vector<Key>& classes, Visit visit) {
    for (std::int64_t index = 0; index < std::ssize(classes); ++index) {
      if (index % towers_in_a_batch == 0) checkpoint();
      visit(classes[index]);
    }
  }

  Layer candidates_after(const Layer& layer) {
    const PackedTowers<Key> packing = layer.packing.next();
    // Tall towers take more memory and more time, so fewer of them are allowed.
    const bool is_tall = !fits_a_word(start_, rules_) || start_.height() > 32;
    const std::int64_t slots = std::int64_t{start_.width()} * start_.height();
    KeySet<Key> found(layer.classes.size() / 2);
    for_each_class(layer.classes, [&](const Key& key) {
      layer.packing.for_each_next(
          key, [&](const Key& next, int, int) { found.insert(packing.class_of(next)); });
      const std::int64_t towers = tested_ + found.size();
      if (towers > limits::filtered_towers.most) limits::filtered_towers.refuse("the game is");
      if (found.size() > limits::filtered_layer.most) limits::filtered_layer.refuse("the game is");
      if (is_tall && towers * slots > limits::filtered_slots.most)
        limits::filtered_slots.refuse("the game is");
    });
    tested_ += found.size();
    return {packing, std::move(found).keys()};
  }

  void keep_allowed(Layer& layer, const TowerFilter& filter, const Task& task) const {
    const auto is_supported = [&](const Level& level) {
      return meets_support(level, rules_.support);
    };
    const auto test = [&](std::int64_t begin, std::int64_t end) {
      for (std::int64_t index = begin; index < end; ++index) {
        const Tower tower = layer.packing.unpack(layer.classes[index]);
        const auto free_levels = std::span(tower.levels()).first(layer.packing.free_levels());
        if (!std::ranges::all_of(free_levels, is_supported) || !filter(tower))
          layer.classes[index] = 0;
      }
      task.advance(end - begin);
    };
    parallel_for_ranges(std::ssize(layer.classes), std::max(1, 4096 / start_.height()), test);
    std::erase(layer.classes, Key{0});
    layer.classes.shrink_to_fit();
  }

  /// The union of the masks of all that is half a move on.
  Key reachable(std::size_t depth, const Key& key, const Masks& later) const {
    Key mask = 0;
    layers_[depth].packing.for_each_next(key, [&](const Key& next, int, int) {
      mask |= later.of(layers_[depth + 1].packing.class_of(next));
    });
    return mask;
  }

  Masks masks_at(std::size_t depth, const Masks& later) const {
    const std::vector<Key>& classes = layers_[depth].classes;
    Masks masks(classes.size());
    for_each_class(classes, [&](const Key& key) { masks.classes.insert(key); });
    const auto fill = [&](std::int64_t begin, std::int64_t end) {
      for (std::int64_t index = begin; index < end; ++index) {
        const Key seen = reachable(depth, classes[index], later);
        const Key least_unseen = ((seen + 1) | seen) ^ seen;
        masks.by_slot[masks.classes.slot_of(classes[index])] = depth % 2 == 0 ? least_unseen : seen;
      }
    };
    parallel_for_ranges(std::ssize(classes), towers_in_a_batch, fill);
    return masks;
  }

  /// A half move from the tower into the class, as the tower that it makes, a level and a slot.
  std::optional<std::tuple<Key, int, int>> step_into(const Key& wanted, std::size_t depth,
                                                     const Key& key) const {
    std::optional<std::tuple<Key, int, int>> step;
    layers_[depth].packing.for_each_next(key, [&](const Key& next, int level, int slot) {
      if (!step && layers_[depth + 1].packing.class_of(next) == wanted) step = {next, level, slot};
    });
    return step;
  }

  /// Finds a chain of classes back to the start, and then follows it with real towers.
  std::vector<Move> moves_to_class(const Key& last, std::size_t last_depth) const {
    std::vector<Key> chain(last_depth + 1, last);
    for (std::size_t depth = last_depth; depth-- > 0;) {
      checkpoint();
      chain[depth] = *std::ranges::find_if(layers_[depth].classes, [&](const Key& key) {
        return step_into(chain[depth + 1], depth, key).has_value();
      });
    }
    std::vector<Move> moves;
    Key key = layers_[0].packing.pack(start_);
    for (std::size_t depth = 0; depth < last_depth; depth += 2) {
      const auto [lifted, level, slot] = step_into(chain[depth + 1], depth, key).value();
      const auto [placed, top, place] = step_into(chain[depth + 2], depth + 1, lifted).value();
      moves.push_back({level, slot, place});
      key = placed;
    }
    return moves;
  }

  Tower start_;
  Rules rules_;
  std::vector<Layer> layers_;  // By half moves from the start. The last one is empty.
  std::int64_t tested_ = 0;
};

/// Plays every game from the tower, and returns what `read` makes of that.
template <class Read>
auto after_all_play(const Tower& start, const Rules& rules, const TowerFilter& filter, Read read) {
  if (!filter) throw InputError("the filter is empty");
  limits::filtered_width.check(start.width());
  return fits_a_word(start, rules) ? read(FilteredPlay<std::uint64_t>(start, rules, filter))
                                   : read(FilteredPlay<BigInt>(start, rules, filter));
}

}  // namespace

Maximum search_by_filtered_play(const Game& game, const TowerFilter& filter) {
  return after_all_play(start_tower(game), game.rules, filter,
                        [](const auto& played) { return played.maximum(); });
}

FilteredSolution solve_filtered(const Tower& tower, const Rules& rules, const TowerFilter& filter) {
  require_legal(tower, rules);
  return after_all_play(tower, rules, filter, [](const auto& played) { return played.solution(); });
}

}  // namespace jenga
