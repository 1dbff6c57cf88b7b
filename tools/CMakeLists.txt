find_package(CLI11 CONFIG REQUIRED)

# All of the program but main, so that tests can call it directly.
add_library(jenga_tools STATIC)
jenga_configure(jenga_tools)
jenga_may_include(jenga_tools tools game/base)
jenga_add_folders(jenga_tools cli report system commands)
target_link_libraries(jenga_tools PUBLIC jenga::checks fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(jenga_tools PRIVATE JENGA_VERSION="${PROJECT_VERSION}")
# The libraries do the work, so little time is spent here. With -Og, long tables print more slowly.
target_compile_options(jenga_tools PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(jenga main.cpp)
jenga_configure(jenga)
jenga_may_include(jenga tools game/base)
target_link_libraries(jenga PRIVATE jenga_tools)
set_target_properties(jenga PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The program should not wait to load a library that it never calls.
target_link_options(jenga PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

if(JENGA_BUILD_BENCHMARK)
  add_subdirectory(benchmark)
endif()
