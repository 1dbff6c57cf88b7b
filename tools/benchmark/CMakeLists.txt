# A program of its own, so that each baseline's peak memory is its own too.
add_executable(jenga_baseline baseline.cpp plain_searches.cpp plain_statics.cpp with_cgal.cpp)
jenga_configure(jenga_baseline)
target_link_libraries(jenga_baseline PRIVATE jenga::geometry GLPK::GLPK fmt::fmt)

# Node.js looks for its packages beside the script.
configure_file(manifold.mjs manifold.mjs COPYONLY)

# The benchmark times the Python module too, so run.sh must use the Python that it is built for.
find_package(Python REQUIRED COMPONENTS Interpreter)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/python.txt ${Python_EXECUTABLE})
