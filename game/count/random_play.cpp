// A move is a block and a place, and any block that can be taken can go to any free place. So the
// two are drawn apart, and drawn again if they make no allowed move. No list of moves is needed.

#include "game/count/random_play.hpp"

#include <numeric>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "game/base/limit.hpp"
#include "game/base/task.hpp"
#include "game/count/uniform.hpp"

namespace jenga {

namespace limits {
constexpr Limit random_moves{"random_moves", 100'000'000,
                             "moves in the longest game, for random play"};
}  // namespace limits

namespace {

class RandomGame {
 public:
  RandomGame(const Game& game, const MoveFilter& filter, std::mt19937_64& engine)
      : rules_(game.rules), filter_(filter), engine_(engine), tower_(start_tower(game)) {}

  Tower play_out() && {
    do {
      if (places_.empty()) begin_level();
    } while (make_move());
    return std::move(tower_);
  }

 private:
  struct Block {
    int level;
    int slot;
  };

  /// A new building level has every place free, and unlocks the levels far enough below it.
  void begin_level() {
    checkpoint();
    places_.resize(tower_.width());
    std::iota(places_.begin(), places_.end(), 1);
    while (unlocked_levels_ < tower_.height() - rules_.locked) {
      ++unlocked_levels_;
      for (int slot = 1; slot <= tower_.width(); ++slot)
        blocks_.push_back({unlocked_levels_, slot});
    }
  }

  bool can_spare(Block block) const {
    Level rest = tower_.level(block.level);
    rest.set(block.slot, false);
    return meets_support(rest, rules_.support);
  }

  template <class Item>
  static void discard(std::vector<Item>& items, std::size_t index) {
    items[index] = items.back();
    items.pop_back();
  }

  /// Returns false if there is none.
  bool make_move() {
    std::set<std::tuple<int, int, int>> refused;
    while (refused.size() < blocks_.size() * places_.size()) {
      const std::size_t block = uniform_index(blocks_.size(), engine_);
      if (!can_spare(blocks_[block])) {
        // Its level can only lose blocks, so it will be needed for good.
        discard(blocks_, block);
        continue;
      }
      const std::size_t place = uniform_index(places_.size(), engine_);
      const Move move{blocks_[block].level, blocks_[block].slot, places_[place]};
      if (refused.contains({move.level, move.slot, move.place})) continue;
      if (filter_ && !filter_(tower_, move)) {
        refused.emplace(move.level, move.slot, move.place);
        checkpoint();
        continue;
      }
      play(tower_, move, rules_);
      discard(blocks_, block);
      discard(places_, place);
      return true;
    }
    return false;
  }

  Rules rules_;
  const MoveFilter& filter_;
  std::mt19937_64& engine_;
  Tower tower_;
  int unlocked_levels_ = 0;
  std::vector<Block> blocks_;  // Of the unlocked levels, but for those found to be needed.
  std::vector<int> places_;    // The free slots of the building level.
};

}  // namespace

void check_playable(const Game& game) { limits::random_moves.check(most_moves(game)); }

Tower play_at_random(const Game& game, const MoveFilter& filter, std::mt19937_64& engine) {
  return RandomGame(game, filter, engine).play_out();
}

}  // namespace jenga
