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

std::vector<Game> Grid::games(const Rules& rules) const {
  limits::grid_cells.check(cells());
  std::vector<Game> games;
  games.reserve(cells());
  for (const int n : widths) {
    for (const int k : levels) games.push_back({n, k, rules});
  }
  return games;
}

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
