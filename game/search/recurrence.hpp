#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <jenga/game/search.hpp>

#include "game/rules/legal_towers.hpp"

namespace jenga {

/// The table behind `search_by_recurrence`. One table answers every k of a width.
///
/// Let best(B, p) be the most genus that a body of exactly B blocks adds under a level of p runs:
///
///     best(0, p) = 0,   best(B, p) = max over shapes (b, r) of  r (p - 1) + best(B - b, r).
class Recurrence {
 public:
  explicit Recurrence(const Game& largest);

  /// For the game with this many levels, at most as many as the table was made for.
  Maximum maximum(int levels) const;

 private:
  /// The best top and neck, among those with a given number of blocks and of runs in the neck.
  struct TopAndNeck {
    std::int32_t genus = -1;
    std::int32_t top_blocks = 0;
  };

  void choose_tops_and_necks();
  void fill_bodies();
  std::int32_t best(int blocks, int runs_above) const {
    return bodies_[static_cast<std::size_t>(blocks) * legal_.most_runs() + runs_above - 1];
  }
  std::size_t top_and_neck_index(int blocks, int neck_runs) const {
    return static_cast<std::size_t>(blocks - legal_.width) * legal_.most_runs() + neck_runs - 1;
  }
  void find_best_under(int blocks, int rising_from, std::span<std::int32_t> under) const;
  Shape best_next_shape(int blocks, int runs_above) const;

  Game largest_;
  LegalTowers legal_;
  std::vector<TopAndNeck> tops_and_necks_;
  // A level adds less than its blocks times 500, so the limit on blocks keeps these in 32 bits.
  std::vector<std::int32_t> bodies_;
};

}  // namespace jenga
