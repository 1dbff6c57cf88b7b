#pragma once

#include <cstdint>
#include <vector>

#include <jenga/game/rules.hpp>

namespace jenga {

/// The games of each of these widths with each of these numbers of levels.
struct Grid {
  std::vector<int> widths;
  std::vector<int> levels;

  std::int64_t cells() const { return std::ssize(widths) * std::ssize(levels); }

  /// Each game, width by width. Throws LimitError if there are too many.
  std::vector<Game> games(const Rules& rules = {}) const;

  /// Throws InputError unless both lists rise strictly, neither is empty and every game exists.
  /// Throws LimitError if there are too many games, or one is too large to search.
  void check() const;
};

}  // namespace jenga
