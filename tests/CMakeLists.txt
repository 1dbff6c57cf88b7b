find_package(Catch2 CONFIG REQUIRED)
include(Catch)

add_executable(
  jenga_tests
  game/rules/paper_test.cpp
  game/base/parallel_test.cpp
  game/rules/rules_test.cpp
  game/rules/tower_test.cpp
  geometry/drawing/drawing_test.cpp
  geometry/surface/facets_test.cpp
  geometry/surface/genus_test.cpp
  geometry/mesh/inspection_test.cpp
  geometry/io/mesh_file_test.cpp
  geometry/io/off_reader_test.cpp
  geometry/surface/union_test.cpp
  geometry/surface/surface_test.cpp
  program/commands_test.cpp
  program/docs_test.cpp
  program/failures_test.cpp
  program/progress_test.cpp
  release/commands_test.cpp
  release/headers_test.cpp
  support/main.cpp
  support/nef_union.cpp
  support/shell.cpp
  support/tables.cpp
  support/towers.cpp
  geometry/checks/audit_test.cpp
  tools/io_test.cpp
  geometry/checks/verify_test.cpp
  game/count/count_test.cpp
  game/search/search_test.cpp
  game/notation/move_file_test.cpp
  game/notation/tower_file_test.cpp
  game/classics/forms_test.cpp
  game/solve/impartial_test.cpp)
jenga_configure(jenga_tests)
add_dependencies(jenga_tests jenga)
target_link_libraries(jenga_tests PRIVATE jenga_tools Eigen3::Eigen)
if(Catch2_VERSION_MAJOR GREATER 2)
  target_link_libraries(jenga_tests PRIVATE Catch2::Catch2WithMain)
else()
  target_link_libraries(jenga_tests PRIVATE Catch2::Catch2)
endif()
target_compile_definitions(jenga_tests PRIVATE JENGA_CATCH_VERSION=${Catch2_VERSION_MAJOR})
set_source_files_properties(
  support/shell.cpp support/tables.cpp
  PROPERTIES COMPILE_DEFINITIONS
             "JENGA_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";JENGA_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
# Compiling the tests takes far longer than running them.
target_compile_options(jenga_tests PRIVATE -O1)
catch_discover_tests(jenga_tests PROPERTIES TIMEOUT 900)

# These need other programs. Without them they say so and are skipped, unless JENGA_NO_SKIP is set.
foreach(script IN ITEMS mesh_programs viewer)
  add_test(NAME "Outside: ${script}"
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/outside/run.sh ${script} $<TARGET_FILE:jenga>)
  set_tests_properties("Outside: ${script}" PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endforeach()

if(JENGA_INSTALL AND NOT JENGA_SANITIZE)
  # With this build's generator and compiler: the machine may have no others.
  add_test(NAME "The installed package builds the manual's example"
           COMMAND ${CMAKE_COMMAND} -E env CMAKE_GENERATOR=${CMAKE_GENERATOR} CXX=${CMAKE_CXX_COMPILER}
                   bash ${CMAKE_CURRENT_SOURCE_DIR}/package/try.sh install ${PROJECT_BINARY_DIR})
endif()

# Outside `all`. They link only under the fuzz preset, but every build lists them for the linter.
add_subdirectory(fuzz)
