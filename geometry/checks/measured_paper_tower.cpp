#include "geometry/checks/measured_paper_tower.hpp"

#include <jenga/game/paper.hpp>

namespace jenga {

MeasuredPaperTower::MeasuredPaperTower(int width, int levels)
    : n(width),
      k(levels),
      tower(paper_tower(width, levels)),
      whole(measure_genus(tower)),
      without_top(measure_genus(without_top_level(tower))) {}

}  // namespace jenga
