jenga_add_library(
  geometry
  balance.cpp
  boundary_surface.cpp
  descartes.cpp
  euler.cpp
  floor_grid.cpp
  genus.cpp
  vertex_type.cpp
  files/facets.cpp
  files/mesh_file.cpp)
target_link_libraries(jenga_geometry PUBLIC jenga::game CGAL::CGAL PRIVATE Eigen3::Eigen fmt::fmt)
