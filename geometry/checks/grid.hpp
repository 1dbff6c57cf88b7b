#pragma once

#include <cstdint>
#include <vector>

#include "game/base/limit.hpp"

namespace jenga::tools {

/// Each width with each number of levels. Both lists rise, and neither is empty.
struct Grid {
  std::vector<int> widths;
  std::vector<int> levels;

  std::int64_t cells() const { return std::ssize(widths) * std::ssize(levels); }

  /// Throws unless every game in it can be searched.
  void check() const {
    check_game({widths.front(), levels.front()});
    check_searchable({widths.back(), levels.back()});
    limits::grid_cells.check(cells());
  }
};

}  // namespace jenga::tools
