find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

# All of the program that tests can call directly.
add_library(jenga_tools STATIC)
jenga_configure(jenga_tools)
jenga_may_include(jenga_tools tools game/base)
jenga_add_folders(jenga_tools cli report system)
target_link_libraries(jenga_tools PUBLIC jenga::checks fmt::fmt
                      PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(cli/command.cpp PROPERTIES COMPILE_DEFINITIONS JENGA_VERSION="${PROJECT_VERSION}")

add_executable(jenga main.cpp large_pages.cpp)
jenga_configure(jenga)
jenga_may_include(jenga tools game/base)
jenga_add_folders(jenga commands)
target_link_libraries(jenga PRIVATE jenga_tools)
set_target_properties(jenga PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The program should not wait to load a library that it never calls.
target_link_options(jenga PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

if(JENGA_BUILD_BENCHMARK)
  add_subdirectory(benchmark)
endif()
