// A move is a block and a place, and any block that can be taken can go to any free place. So the
// two are drawn apart, and drawn again if they make no allowed move. No list of moves is needed.

#include <bit>
#include <numeric>
#include <random>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <jenga/game/count.hpp>
#include <jenga/game/errors.hpp>
#include <jenga/game/tower_stream.hpp>

#include "game/base/limit.hpp"
#include "game/base/task.hpp"

namespace jenga {

namespace limits {
constexpr Limit random_moves{"random_moves", 100'000'000,
                             "moves in the longest game, for random play"};
}  // namespace limits

namespace {

/// A uniform number from 0 up to below the bound. Unlike a standard distribution, it is the same on
/// every platform.
std::uint64_t uniform_index(std::uint64_t bound, std::mt19937_64& engine) {
  for (;;) {
    if (const std::uint64_t value = engine() >> std::countl_zero(bound); value < bound)
      return value;
  }
}

template <class Item>
void discard(std::vector<Item>& items, std::size_t index) {
  items[index] = items.back();
  items.pop_back();
}

Tower play_at_random(const Game& game, const MoveFilter& filter, std::mt19937_64& engine) {
  Tower tower = start_tower(game);
  int unlocked_levels = 0;
  // It has the blocks of the unlocked levels, until a block is drawn and found to be needed.
  MoveChoices choices;
  std::set<std::tuple<int, int, int>> refused;  // By the filter, since the last move.
  for (;;) {
    if (choices.places.empty()) {
      // A new building level has every place free, and unlocks the levels far enough below it.
      checkpoint();
      choices.places.resize(game.width);
      std::iota(choices.places.begin(), choices.places.end(), 1);
      while (unlocked_levels < tower.height() - game.rules.locked) {
        ++unlocked_levels;
        for (int slot = 1; slot <= game.width; ++slot)
          choices.blocks.push_back({unlocked_levels, slot});
      }
    }
    if (refused.size() == choices.size()) return tower;

    const std::size_t block = uniform_index(choices.blocks.size(), engine);
    const auto [level, slot] = choices.blocks[block];
    Level rest = tower.level(level);
    rest.set(slot, false);
    if (!meets_support(rest, game.rules.support)) {
      // Its level can only lose blocks, so it will be needed for good.
      discard(choices.blocks, block);
      continue;
    }
    const std::size_t place = uniform_index(choices.places.size(), engine);
    const Move move{level, slot, choices.places[place]};
    if (refused.contains({level, slot, move.place})) continue;
    if (filter && !filter(tower, move)) {
      refused.emplace(level, slot, move.place);
      checkpoint();
      continue;
    }
    play(tower, move, game.rules);
    discard(choices.blocks, block);
    discard(choices.places, place);
    refused.clear();
  }
}

}  // namespace

TowerStream TowerStream::played(const Game& game, std::uint64_t seed, MoveFilter filter) {
  limits::random_moves.check(most_moves(game));
  return TowerStream([game, filter = std::move(filter), engine = std::mt19937_64(seed)]() mutable {
    try {
      return play_at_random(game, filter, engine);
    } catch (const LimitError& cause) {
      LimitError error(
          fmt::format("a random game stopped partway, since {}; another seed may finish, but "
                      "keeping only the seeds that do biases a sample",
                      cause.what()));
      error.limit = cause.limit;
      error.most = cause.most;
      throw LimitError(error);
    }
  });
}

}  // namespace jenga
