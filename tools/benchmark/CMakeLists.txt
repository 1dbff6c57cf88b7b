find_package(benchmark CONFIG REQUIRED)

# A program of its own, so that each baseline's peak memory is its own too.
add_executable(jenga_baseline baseline.cpp plain_searches.cpp plain_statics.cpp with_cgal.cpp)
jenga_configure(jenga_baseline)
target_link_libraries(jenga_baseline PRIVATE jenga::geometry GLPK::GLPK fmt::fmt)

add_executable(jenga_benchmark benchmark.cpp comparisons.cpp process.cpp)
jenga_configure(jenga_benchmark)
target_link_libraries(jenga_benchmark PRIVATE benchmark::benchmark Boost::headers fmt::fmt)
add_dependencies(jenga_benchmark jenga jenga_baseline)
configure_file(export_towers.sh export_towers.sh COPYONLY)
configure_file(manifold.mjs manifold.mjs COPYONLY)

if(JENGA_BUILD_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  set(python ${Python_EXECUTABLE})
  configure_file(python_genus.py python_genus.py COPYONLY)
endif()
target_compile_definitions(jenga_benchmark PRIVATE JENGA_PYTHON="${python}")
