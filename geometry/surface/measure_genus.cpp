#include <jenga/game/errors.hpp>
#include <jenga/geometry/genus.hpp>

#include "game/base/parallel.hpp"
#include "geometry/surface/measuring.hpp"

namespace jenga {

GenusReport measure_genus(const Tower& tower) {
  const Surface surface = boundary_surface(tower);
  GenusReport report{walk_closed_surface(surface), count_vertex_types(tower), genus_by_runs(tower)};
  // Counting components is serial, so it overlaps the parallel check of the corners. As task 1 it
  // goes to a worker thread, which can help with that check afterwards.
  parallel_for(
      2,
      [&](std::int64_t task) {
        if (task == 0) check_corners(tower, report.descartes, surface);
        if (task == 1) report.euler = with_genus(surface, report.euler);
      },
      surface.number_of_vertices() > vertices_in_a_task ? 2 : 1);
  return report;
}

std::int64_t agreed_genus(const Tower& tower) {
  const GenusReport report = measure_genus(tower);
  if (!report.routes_agree()) throw CheckFailure("the three routes to the genus disagree");
  return report.euler.genus;
}

}  // namespace jenga
