#include "game/solve/reduced_jenga.hpp"

#include <algorithm>

namespace jenga {

ReducedJenga::ReducedJenga(int width, const Rules& rules) : width_(width), locked_(rules.locked) {
  std::map<std::vector<Contribution>, int> classes;
  for (int left = 0; left <= width / 2; ++left) {
    for (int middle = 0; middle <= width % 2; ++middle) {
      for (int right = 0; right <= width / 2; ++right)
        classify({left, middle, right}, rules.support, classes);
    }
  }
  full_level_ = contribution_of(Level::full(width));
}

/// Enough of such a level to ask the support rule about: one block of each part that has any.
Level ReducedJenga::level_with(Split split) const {
  const auto [left, middle, right] = split;
  Level level(width_);
  if (left > 0) level.set(1);
  if (middle > 0) level.set((width_ + 1) / 2);
  if (right > 0) level.set(width_);
  return level;
}

/// Requires that the splits with fewer blocks are done. Unsupported ones contribute nothing.
void ReducedJenga::classify(Split split, Support support,
                            std::map<std::vector<Contribution>, int>& classes) {
  if (!meets_support(level_with(split), support)) return;
  const auto [left, middle, right] = split;
  std::vector<Contribution> results;
  for (const Split& smaller : {Split{left - 1, middle, right}, Split{left, middle - 1, right},
                               Split{left, middle, right - 1}}) {
    if (const auto found = contributions_.find(smaller); found != contributions_.end())
      results.push_back(found->second);
  }
  std::ranges::sort(results);
  results.erase(std::unique(results.begin(), results.end()), results.end());

  if (results.empty()) {
    contributions_[split] = {spare_moves, 0};
  } else if (results.size() == 1 && results[0].first == spare_moves) {
    contributions_[split] = {spare_moves, results[0].second + 1};
  } else {
    const auto [known, is_new] = classes.try_emplace(results, counters());
    if (is_new) removals_.push_back(results);
    contributions_[split] = {known->second, 1};
  }
}

ReducedJenga::Contribution ReducedJenga::contribution_of(const Level& level) const {
  int left = 0;
  for (int slot = 1; slot <= width_ / 2; ++slot) left += level.has(slot) ? 1 : 0;
  const int middle = width_ % 2 == 1 && level.has((width_ + 1) / 2) ? 1 : 0;
  return contributions_.at({left, middle, level.blocks() - left - middle});
}

void ReducedJenga::exchange(Position& position, Contribution from, Contribution to) const {
  position[from.first] -= from.second;
  position[to.first] += to.second;
  if (++position[top_blocks] == width_) {
    position[top_blocks] = 0;
    position[full_level_.first] += full_level_.second;
  }
}

ReducedJenga::Position ReducedJenga::position_of(const Tower& tower) const {
  Position position(counters());
  position[top_blocks] = tower.top().blocks() % width_;
  for (int number = 1; number < building_level(tower) - locked_; ++number) {
    const auto [counter, amount] = contribution_of(tower.level(number));
    position[counter] += amount;
  }
  return position;
}

ReducedJenga::Position ReducedJenga::position_after(Position position, const Tower& tower,
                                                    const Move& move) const {
  Level rest = tower.level(move.level);
  rest.set(move.slot, false);
  exchange(position, contribution_of(tower.level(move.level)), contribution_of(rest));
  return position;
}

}  // namespace jenga
