#include <CGAL/Simple_cartesian.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/boost/graph/IO/polygon_mesh_io.h>

#include <jenga/game/errors.hpp>

#include "tools/benchmark/baselines.hpp"

namespace jenga::baseline {

std::int64_t euler_by_cgal_reader(const std::string& path) {
  CGAL::Surface_mesh<CGAL::Simple_cartesian<double>::Point_3> mesh;
  if (!CGAL::IO::read_polygon_mesh(path, mesh)) throw InputError("CGAL cannot read " + path);
  return std::int64_t{mesh.number_of_vertices()} - mesh.number_of_edges() + mesh.number_of_faces();
}

}  // namespace jenga::baseline
