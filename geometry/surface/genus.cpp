#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/genus.hpp>

#include "game/base/parallel.hpp"
#include "geometry/surface/routes.hpp"

namespace jenga {

GenusReport measure_genus(const Tower& tower) {
  const Surface surface = boundary_surface(tower);
  std::int64_t components = 0;
  // Counting components takes one thread, so it runs beside the check.
  parallel_for(
      2,
      [&](std::int64_t task) {
        if (task == 0) components = count_components(surface);
        if (task == 1) check_closed_surface(surface);
      },
      surface.number_of_vertices() > vertices_in_a_task ? 2 : 1);
  return {euler_of(surface, components), descartes_of(tower, surface, components),
          genus_by_runs(tower)};
}

}  // namespace jenga
