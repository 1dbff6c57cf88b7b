#include "geometry/checks/measured_paper_tower.hpp"

#include <fmt/format.h>

#include <jenga/game/paper.hpp>

namespace jenga {

MeasuredPaperTower::MeasuredPaperTower(int width, int levels)
    : n(width),
      k(levels),
      tower(paper_tower(width, levels)),
      surface(measure_surface(tower)),
      types(count_vertex_types(tower).types),
      types_without_top(count_vertex_types(without_top_level(tower)).types) {}

std::string MeasuredPaperTower::name() const { return fmt::format("Q({},{})", n, k); }

}  // namespace jenga
