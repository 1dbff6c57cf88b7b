// Breadth-first play by half moves. Many moves share a lifted tower, and many a placed one, so each
// half has a layer of its own, and the filter sees each tower once. Reflections are kept as one.
//
//     depth    0         1          2          3
//              start --> lifted --> placed --> lifted --> ...

#include "game/solve/filtered_play.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include <jenga/game/errors.hpp>
#include <jenga/game/tower.hpp>

#include "game/base/limits.hpp"
#include "game/base/parallel.hpp"
#include "game/base/task.hpp"
#include "game/search/key_set.hpp"
#include "game/solve/packed_towers.hpp"

namespace jenga {

namespace {

constexpr std::int64_t towers_in_a_batch = 1024;

bool fits_a_word(const Tower& tower, const Rules& rules) {
  // This bounds the levels below the locked ones, at any moment from this legal tower on. Each
  // keeps a block, and the highest of them and the building level have n between them.
  const std::int64_t free_levels = tower.blocks() - tower.width() * (rules.locked + 1LL) + 1;
  return tower.width() * (std::max<std::int64_t>(0, free_levels) + 1) <= 64;
}

/// A set of nim-values, where bit v stands for the value v. A nim-value is less than the length of
/// the game, so the integers that hold a game's towers have room for it.
template <class Bits>
struct NimSet {
  Bits bits = 0;

  bool is_empty() const { return bits == 0; }
  bool has(int value) const { return (bits >> value & 1) != 0; }
  void operator|=(const NimSet& other) { bits |= other.bits; }
  /// The set that has only the least value that this one lacks.
  NimSet least_missing() const { return {((bits + 1) | bits) ^ bits}; }
};

/// A Key is a tower, as PackedTowers writes it. A class is the least Key among a tower's
/// reflections.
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

  /// Goes back from the last layer, and lets go of each layer once it has served.
  Solution solution() {
    Solution result{.classes = 1};
    const Task task("layers", layers_.size() - 2);
    for (std::size_t depth = layers_.size() - 2; depth >= 1; --depth, task.advance()) {
      if (layers_.size() > depth + 2) layers_.pop_back();
      if (depth % 2 == 0) *result.classes += layers_[depth].classes.size();
      find_values(depth);
    }
    const Key start = layers_[0].packing.pack(start_);
    const NimSet<Key> after_one_move = values_after(0, start);
    while (after_one_move.has(result.nim_value)) ++result.nim_value;

    layers_[0].packing.for_each_next(start, [&](const Key& lifted, int level, int slot) {
      if (layers_[1].values_of(lifted).is_empty()) return;
      layers_[1].packing.for_each_next(lifted, [&](const Key& placed, int, int place) {
        if (layers_[2].values_of(placed).has(0))
          result.winning_moves.push_back({level, slot, place});
      });
    });
    return result;
  }

 private:
  struct Layer {
    PackedTowers<Key> packing;
    std::vector<Key> classes;
    // These are filled only to find who wins. A placed tower's set has its own nim-value, and a
    // lifted tower's has those of all that placing its block can make.
    KeySet<Key> index{0};
    std::vector<NimSet<Key>> values = std::vector<NimSet<Key>>(index.slots());

    /// A tower that the filter refused has the empty set.
    const NimSet<Key>& values_of(const Key& tower) const {
      return values[index.slot_of(packing.class_of(tower))];
    }
  };

  struct HalfMove {
    Key tower;  ///< What it leads to.
    int level;
    int slot;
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
      if (towers > limits.filtered_towers.most) limits.filtered_towers.refuse("the game is");
      if (found.size() > limits.filtered_layer.most) limits.filtered_layer.refuse("the game is");
      if (is_tall && towers * slots > limits.filtered_slots.most)
        limits.filtered_slots.refuse("the game is");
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

  /// The nim-values of all that is half a move on.
  NimSet<Key> values_after(std::size_t depth, const Key& tower) const {
    NimSet<Key> values;
    layers_[depth].packing.for_each_next(
        tower, [&](const Key& next, int, int) { values |= layers_[depth + 1].values_of(next); });
    return values;
  }

  /// Requires that the next layer has its values.
  void find_values(std::size_t depth) {
    Layer& layer = layers_[depth];
    // A set has room for twice what it expects, so this one never grows.
    layer.index = KeySet<Key>(layer.classes.size() / 2 + 1);
    for_each_class(layer.classes, [&](const Key& key) { layer.index.insert(key); });
    layer.values.resize(layer.index.slots());
    const auto fill = [&](std::int64_t begin, std::int64_t end) {
      for (const Key& key : std::span(layer.classes).subspan(begin, end - begin)) {
        const NimSet<Key> next = values_after(depth, key);
        layer.values[layer.index.slot_of(key)] = depth % 2 == 0 ? next.least_missing() : next;
      }
    };
    parallel_for_ranges(std::ssize(layer.classes), towers_in_a_batch, fill);
  }

  /// The first half move from the tower into the wanted class, if there is one.
  std::optional<HalfMove> step_into(const Key& wanted, std::size_t depth, const Key& tower) const {
    std::optional<HalfMove> step;
    layers_[depth].packing.for_each_next(tower, [&](const Key& next, int level, int slot) {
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
      const HalfMove lift = step_into(chain[depth + 1], depth, key).value();
      const HalfMove placing = step_into(chain[depth + 2], depth + 1, lift.tower).value();
      moves.push_back({lift.level, lift.slot, placing.slot});
      key = placing.tower;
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
  limits.filtered_width.check(start.width());
  return fits_a_word(start, rules) ? read(FilteredPlay<std::uint64_t>(start, rules, filter))
                                   : read(FilteredPlay<BigInt>(start, rules, filter));
}

}  // namespace

Maximum search_by_filtered_play(const Game& game, const TowerFilter& filter) {
  return after_all_play(start_tower(game), game.rules, filter,
                        [](const auto& played) { return played.maximum(); });
}

Solution solve_by_filtered_play(const Tower& tower, const Rules& rules, const TowerFilter& filter) {
  return after_all_play(tower, rules, filter, [](auto played) { return played.solution(); });
}

}  // namespace jenga
