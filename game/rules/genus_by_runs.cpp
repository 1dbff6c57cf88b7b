#include <jenga/game/tower.hpp>

namespace jenga {

std::int64_t genus_by_runs(const Tower& tower) {
  std::int64_t nodes = 0;
  std::int64_t edges = 0;
  std::int64_t runs_below = 0;
  for (const Level& level : tower.levels()) {
    const int runs = level.run_count();
    nodes += runs;
    edges += runs_below * runs;
    runs_below = runs;
  }
  const std::int64_t components = tower.height() == 1 ? nodes : 1;
  return edges - nodes + components;
}

}  // namespace jenga
