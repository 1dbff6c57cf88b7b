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

void BodyList::add(Pattern level, std::uint32_t rest_index, int body_score) {
  first_level.push_back(level);
  rest.push_back(rest_index);
  first_runs.push_back(static_cast<std::int16_t>(runs_of(level)));
  score.push_back(static_cast<std::int16_t>(body_score));
}

std::vector<BodyList> list_levels(int width, Support support) {
  std::vector<BodyList> levels(width + 1);
  for (Pattern pattern = 1; pattern >> width == 0; ++pattern) {
    if (meets_support(to_level(pattern, width), support))
      levels[std::popcount(pattern)].add(pattern, 0, -1);
  }
  return levels;
}

std::vector<BodyList> list_bodies(const std::vector<BodyList>& levels, int most_blocks) {
  constexpr std::size_t longest_list = 1 << 15;
  std::vector<BodyList> bodies(1);
  bodies[0].add(0, 0, 0);
  for (int blocks = 1; blocks <= most_blocks && blocks < score_of_a_hole; ++blocks) {
    BodyList list;
    for (int used = 1; used <= blocks && used < std::ssize(levels); ++used) {
      const BodyList& rests = bodies[blocks - used];
      if (list.size() + levels[used].size() * rests.size() > longest_list) return bodies;
      for (const Pattern pattern : levels[used].first_level) {
        const int runs = runs_of(pattern);
        for (std::uint32_t i = 0; i < rests.size(); ++i) {
          const auto gain = static_cast<int>(genus_gain(runs, rests.first_runs[i]));
          list.add(pattern, i, rests.score[i] + score_of_a_hole * gain - 1);
        }
      }
    }
    bodies.push_back(std::move(list));
  }
  return bodies;
}

}  // namespace jenga
