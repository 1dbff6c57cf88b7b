cmake_minimum_required(VERSION 3.22...3.31)
project(
  jenga
  VERSION 0.4.0
  DESCRIPTION "The genus of Jenga towers: surfaces, holes, statics, searches and counts"
  LANGUAGES CXX)

option(JENGA_BUILD_PROGRAM "Build the jenga program" ${PROJECT_IS_TOP_LEVEL})
option(JENGA_BUILD_TESTS "Build the tests, which need the program" ${PROJECT_IS_TOP_LEVEL})
option(JENGA_BUILD_BENCHMARK "Build the benchmark, which needs the program" OFF)
option(JENGA_BUILD_PYTHON "Build the Python module" OFF)
option(JENGA_INSTALL "Make install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(JENGA_UNITY_BUILD "Compile many files as one unit, which is faster" ON)
# A compiler cache such as ccache is a sign of someone who will build again and again.
string(COMPARE NOTEQUAL "${CMAKE_CXX_COMPILER_LAUNCHER}" "" has_launcher)
option(JENGA_SMALL_UNITS "Make each folder a unit, for quick rebuilds but a slow first build" ${has_launcher})
option(JENGA_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
set(JENGA_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(GNUInstallDirs)
include(cmake/targets.cmake)

set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CGAL_DATA_DIR AND NOT DEFINED ENV{CGAL_DATA_DIR})
  set(CGAL_DATA_DIR "unused") # Some releases of CGAL warn if it is not set.
endif()
find_package(CGAL REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
list(PREPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
if(JENGA_BUILD_PROGRAM OR JENGA_BUILD_PYTHON)
  find_package(GLPK MODULE REQUIRED)
else()
  find_package(GLPK MODULE)
endif()

# Ninja starts the units in this order. The shortest come last, so that no core is idle for long.
if(JENGA_BUILD_PROGRAM)
  add_subdirectory(tools)
endif()
if(JENGA_BUILD_PYTHON)
  add_subdirectory(tools/python)
endif()
add_subdirectory(game)
add_subdirectory(geometry)
if(JENGA_BUILD_PROGRAM AND JENGA_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(JENGA_INSTALL)
  include(cmake/install.cmake)
endif()
