#include <algorithm>
#include <functional>

#include <jenga/game/errors.hpp>
#include <jenga/game/search.hpp>
#include <jenga/geometry/grid.hpp>

#include "game/base/limit.hpp"

namespace jenga {

namespace limits {
constexpr Limit grid_cells{"grid_cells", 5'000'000, "pairs (n,k) in a grid"};
}  // namespace limits

void Grid::check() const {
  for (const std::vector<int>* list : {&widths, &levels}) {
    if (list->empty() || std::ranges::adjacent_find(*list, std::greater_equal()) != list->end())
      throw InputError("a grid needs widths and levels, each in rising order");
  }
  // Asking for a table's size refuses a game that does not exist or is too large.
  SearchTable::bytes({widths.front(), levels.front()});
  SearchTable::bytes({widths.back(), levels.back()});
  limits::grid_cells.check(cells());
}

}  // namespace jenga
