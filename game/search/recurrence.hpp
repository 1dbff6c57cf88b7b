#pragma once

#include <cstdint>
#include <vector>

#include <jenga/game/search.hpp>

#include "game/rules/legal_towers.hpp"
#include "game/search/best_bodies.hpp"

namespace jenga {

/// The tables behind `search_by_recurrence`, which join the best top and neck to the best body.
/// They answer every k of a width.
class Recurrence {
 public:
  explicit Recurrence(const Game& largest);

  /// For the game with this many levels, at most as many as the table was made for.
  Claim claim(int levels) const;
  Maximum maximum(int levels) const;

 private:
  /// The best top and neck, among those with a given number of blocks and of runs in the neck. Of
  /// equally good ones it has the fewest blocks on top, which take the fewest moves.
  struct TopAndNeck {
    std::int32_t genus = BestBodies::impossible;
    std::int32_t top_blocks = 0;
  };

  /// How a tower begins, and where that leads with the best body under it.
  struct Beginning {
    int top_blocks = 0;
    Shape neck;
    std::int32_t genus = BestBodies::impossible;
    std::int64_t fewest_moves = 0;  ///< No such tower is reached sooner.
  };

  void choose_tops_and_necks();
  std::size_t top_and_neck_index(int blocks, int neck_runs) const {
    return static_cast<std::size_t>(blocks - legal_.width) * legal_.most_runs() + neck_runs - 1;
  }
  Beginning best_beginning(const LegalTowers& legal) const;
  Shape best_next_shape(int blocks, int runs_above) const;

  Game largest_;
  LegalTowers legal_;
  std::vector<TopAndNeck> tops_and_necks_;
  BestBodies bodies_;
};

}  // namespace jenga
