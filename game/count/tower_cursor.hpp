#pragma once

#include <memory>
#include <vector>

#include "game/count/completions.hpp"
#include "game/count/level_cursor.hpp"

namespace jenga {

/// Steps through towers in a fixed order, and holds only the one at hand.
class TowerCursor {
 public:
  /// Through the towers that `completions` counts, or through all legal towers if it is null.
  /// Start with `rewind` or `seek`.
  TowerCursor(const LegalTowers& legal, std::shared_ptr<const Completions> completions);

  /// Requires that there is a tower.
  void rewind();

  /// Requires completions, and a rank from 0 up to below their total.
  void seek(BigInt rank);

  /// False after the last.
  bool advance();

  Tower tower() const;

 private:
  struct Step {
    UpperPart above;
    LevelCursor level;
  };

  bool can_complete(const UpperPart& upper) const;
  bool push_level(const UpperPart& upper, std::optional<Shape> after);
  void complete();

  LegalTowers legal_;
  std::shared_ptr<const Completions> completions_;
  decltype(&next_shape) shape_after_;  // The order in which shapes are tried.
  std::vector<Step> steps_;
  Binomials binomials_;
};

}  // namespace jenga
