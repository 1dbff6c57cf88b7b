#include "tools/report/genus_grid.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

namespace jenga::tools {

std::string genus_grid(const Grid& grid, std::span<const VerifiedGame> games) {
  const auto index_of = [](const std::vector<int>& numbers, int number) {
    return 1 + (std::ranges::lower_bound(numbers, number) - numbers.begin());
  };
  std::vector<std::vector<std::string>> rows{{"genus"}};
  for (const int n : grid.widths) rows[0].push_back(fmt::format("n={}", n));
  for (const int k : grid.levels)
    rows.emplace_back(1 + grid.widths.size(), "-").front() = fmt::format("k={}", k);

  std::string failures;
  std::size_t width = std::max(rows.front().back().size(), rows.front().front().size());
  for (const VerifiedGame& game : games) {
    std::string& cell = rows[index_of(grid.levels, game.k)][index_of(grid.widths, game.n)];
    if (game.searched) cell = std::to_string(*game.searched);
    if (game.problem) {
      cell.insert(0, "!");
      failures += fmt::format("! ({},{}): {}\n", game.n, game.k, *game.problem);
    }
    width = std::max(width, cell.size());
  }

  const std::size_t label_width = std::max(rows.front().front().size(), rows.back().front().size());
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    text += fmt::format("{:<{}}", row.front(), label_width);
    for (const std::string& cell : std::span(row).subspan(1))
      text += fmt::format(" {:>{}}", cell, width);
    text += '\n';
  }
  return text + failures;
}

}  // namespace jenga::tools
