include(CMakeFindDependencyMacro)

if(NOT CGAL_DATA_DIR)
  set(CGAL_DATA_DIR "unused") # CGAL warns if it is not set
endif()
find_dependency(CGAL)
find_dependency(Boost CONFIG)
find_dependency(Eigen3 CONFIG)
find_dependency(fmt CONFIG)
find_dependency(TBB CONFIG)

include("${CMAKE_CURRENT_LIST_DIR}/jenga-targets.cmake")
