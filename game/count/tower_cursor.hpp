#pragma once

#include <vector>

#include "game/count/completions.hpp"
#include "game/count/level_cursor.hpp"

namespace jenga {

/// Steps through towers in a fixed order, and holds only the one at hand.
class TowerCursor {
 public:
  /// Through the towers that `completions` counts, which must outlive the cursor, or through all
  /// legal towers if it is null. Start with `rewind` or `seek`.
  TowerCursor(const Frame& frame, const Completions* completions)
      : frame_(frame), completions_(completions) {}

  /// Requires that there is a tower.
  void rewind();

  /// Requires completions, and a rank from 0 up to below their total.
  void seek(BigInt rank);

  /// False after the last.
  bool advance();

  Tower tower() const;

 private:
  struct Step {
    Stub above;
    LevelCursor level;
  };

  bool can_complete(const Stub& stub) const;
  bool push_level(const Stub& stub, std::optional<Shape> after);
  void complete();

  Frame frame_;
  const Completions* completions_;
  std::vector<Step> steps_;
  Binomials binomials_;
};

}  // namespace jenga
