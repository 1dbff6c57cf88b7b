find_package(Catch2 CONFIG REQUIRED)
include(Catch)

add_executable(jenga_tests)
jenga_configure(jenga_tests)
jenga_may_include(jenga_tests game geometry tools tests)
jenga_add_folders(jenga_tests game/base game/rules game/notation game/search game/count game/solve
                  game/classics)
jenga_add_folders(jenga_tests geometry/surface geometry/mesh geometry/io geometry/statics
                  geometry/drawing geometry/page geometry/checks)
jenga_add_folders(jenga_tests program tools support stored)
# Catch2's main must have a unit to itself.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(jenga_tests jenga)
target_link_libraries(jenga_tests PRIVATE jenga_tools TBB::tbb)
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
target_compile_options(jenga_tests PRIVATE -O0)
catch_discover_tests(jenga_tests PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "Skipped: ")

# These need other programs. Without them they say so and are skipped, unless JENGA_NO_SKIP is set.
foreach(script IN ITEMS mesh_programs page_rules page_markup page_in_chromium page_in_firefox)
  add_test(NAME "Outside: ${script}"
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/outside/run.sh ${script} $<TARGET_FILE:jenga>)
  set_tests_properties("Outside: ${script}" PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endforeach()

add_test(NAME "The Coq proof, and its definitions against the program"
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/proof/run.sh $<TARGET_FILE:jenga>)
# It is the longest test, and so starts first.
set_tests_properties("The Coq proof, and its definitions against the program"
                     PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1800 COST 1000)

foreach(target IN ITEMS jenga_game jenga_geometry jenga_statics jenga_checks jenga_tools jenga)
  get_target_property(folder ${target} SOURCE_DIR)
  cmake_path(GET folder FILENAME own)
  add_test(NAME "The walls round ${target}" COMMAND_EXPAND_LISTS
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package/walls.sh ${CMAKE_CXX_COMPILER} ${own}
                   "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
endforeach()

if(JENGA_INSTALL AND NOT JENGA_SANITIZE)
  # With this build's generator and compiler: the machine may have no others.
  add_test(NAME "The installed package builds the manual's example"
           COMMAND ${CMAKE_COMMAND} -E env CMAKE_GENERATOR=${CMAKE_GENERATOR} CXX=${CMAKE_CXX_COMPILER}
                   bash ${CMAKE_CURRENT_SOURCE_DIR}/package/try.sh install ${PROJECT_BINARY_DIR})
endif()

# Outside `all`. They link only under the fuzz preset, but every build lists them for the linter.
add_subdirectory(fuzz)
