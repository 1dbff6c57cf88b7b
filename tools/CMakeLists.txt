find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Threads REQUIRED)

# All of the program that tests can call directly.
add_library(
  jenga_tools STATIC
  ../geometry/checks/audit.cpp
  ../geometry/checks/measured_paper_tower.cpp
  ../geometry/checks/statements.cpp
  ../geometry/checks/verify.cpp
  system/console.cpp
  report/elapsed_line.cpp
  system/input_file.cpp
  report/outcome.cpp
  system/output_file.cpp
  report/progress_line.cpp
  cli/ranges.cpp
  report/record.cpp
  report/report.cpp
  report/word_stream.cpp
  ../geometry/drawing/page/history.cpp
  ../geometry/drawing/page/page.cpp)
jenga_configure(jenga_tools)
target_link_libraries(jenga_tools PUBLIC jenga::geometry fmt::fmt
                      PRIVATE nlohmann_json::nlohmann_json Threads::Threads)

# The viewer's files become string literals, so that the program needs no files beside it.
foreach(part IN ITEMS page.html page.css scene.js plot.js page.js)
  file(READ ../geometry/drawing/page/${part} text)
  string(MAKE_C_IDENTIFIER ${part} name)
  string(APPEND literals "constexpr std::string_view ${name} = R\"file(${text})file\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../geometry/drawing/page/${part})
endforeach()
file(CONFIGURE OUTPUT generated/viewer_files.inc CONTENT "@literals@" @ONLY)
target_include_directories(jenga_tools SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_executable(
  jenga
  main.cpp
  cli/arguments.cpp
  cli/command.cpp
  cli/tower_argument.cpp
  commands/audit.cpp
  commands/classic.cpp
  commands/count.cpp
  commands/enumerate.cpp
  commands/export.cpp
  commands/genus.cpp
  commands/inspect.cpp
  commands/random.cpp
  commands/replay.cpp
  commands/search.cpp
  commands/solve.cpp
  commands/verify.cpp)
jenga_configure(jenga)
target_link_libraries(jenga PRIVATE jenga_tools CLI11::CLI11)
set_source_files_properties(cli/command.cpp PROPERTIES COMPILE_DEFINITIONS JENGA_VERSION="${PROJECT_VERSION}")
set_target_properties(jenga PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# CGAL asks for GMP and MPFR, which the program never calls and should not wait to load.
target_link_options(jenga PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

if(JENGA_BUILD_BENCHMARK)
  add_subdirectory(benchmark)
endif()
