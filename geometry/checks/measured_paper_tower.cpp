#include "geometry/checks/measured_paper_tower.hpp"

#include <jenga/game/errors.hpp>
#include <jenga/game/paper.hpp>

namespace jenga::tools {

MeasuredPaperTower::MeasuredPaperTower(int width, int levels)
    : n(width),
      k(levels),
      tower(paper_tower(width, levels)),
      whole(measure_genus(tower)),
      without_top(measure_genus(without_top_level(tower))) {}

Tower without_top_level(const Tower& tower) {
  if (tower.height() == 1) throw InputError("a tower of one level has nothing below its top");
  return Tower({tower.levels().begin(), tower.levels().end() - 1});
}

}  // namespace jenga::tools
