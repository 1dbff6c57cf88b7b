#include "game/search/body_list.hpp"

#include <bit>
#include <utility>

namespace jenga {

int runs_of(Pattern pattern) { return std::popcount(pattern & ~(pattern << 1)); }

Level to_level(Pattern pattern, int width) {
  Level level(width);
  for (; pattern != 0; pattern &= pattern - 1) level.set(std::countr_zero(pattern) + 1);
  return level;
}

void BodyList::add(Pattern pattern, std::uint32_t rest_index, int genus_below) {
  top.push_back(pattern);
  rest.push_back(rest_index);
  top_runs.push_back(static_cast<std::int16_t>(runs_of(pattern)));
  genus.push_back(static_cast<std::int16_t>(genus_below));
}

std::vector<BodyList> list_levels(int width, Support support) {
  std::vector<BodyList> levels(width + 1);
  for (Pattern pattern = 1; pattern >> width == 0; ++pattern) {
    if (meets_support(to_level(pattern, width), support))
      levels[std::popcount(pattern)].add(pattern);
  }
  return levels;
}

std::vector<BodyList> list_bodies(const std::vector<BodyList>& levels, int most_blocks) {
  constexpr std::size_t longest_list = 1 << 15;
  std::vector<BodyList> bodies(1);
  bodies[0].add(0);
  for (int blocks = 1; blocks <= most_blocks; ++blocks) {
    BodyList stacks;
    for (int used = 1; used <= blocks && used < std::ssize(levels); ++used) {
      const BodyList& rests = bodies[blocks - used];
      if (stacks.size() + levels[used].size() * rests.size() > longest_list) return bodies;
      for (const Pattern pattern : levels[used].top) {
        const int runs = runs_of(pattern);
        for (std::uint32_t i = 0; i < rests.size(); ++i) {
          stacks.add(pattern, i,
                     rests.genus[i] + static_cast<int>(genus_gain(runs, rests.top_runs[i])));
        }
      }
    }
    bodies.push_back(std::move(stacks));
  }
  return bodies;
}

}  // namespace jenga
