jenga_add_library(geometry surface mesh io statics drawing page)
jenga_may_include(jenga_geometry geometry game/base)
target_link_libraries(jenga_geometry PUBLIC jenga::game CGAL::CGAL Eigen3::Eigen PRIVATE fmt::fmt
                      $<BUILD_INTERFACE:FastFloat::fast_float>)
# The Boolean union is slow to compile, and gains little from being optimised further.
set_source_files_properties(surface/union.cpp PROPERTIES COMPILE_OPTIONS -Og
                                                         SKIP_UNITY_BUILD_INCLUSION ON)
include(page/embed.cmake)

# The rest needs GLPK. Whoever uses only the library above need not have it.
if(NOT GLPK_FOUND)
  return()
endif()

jenga_add_library(statics statics/standing)
jenga_may_include(jenga_statics geometry game/base)
target_link_libraries(jenga_statics PUBLIC jenga::geometry PRIVATE GLPK::GLPK fmt::fmt)

# Verification, the audit and the whole jobs are apart, since they use everything else.
jenga_add_library(checks checks)
jenga_may_include(jenga_checks geometry game/base)
target_link_libraries(jenga_checks PUBLIC jenga::statics PRIVATE fmt::fmt)
# It only calls the other libraries, so optimising it further would lengthen the build for nothing.
target_compile_options(jenga_checks PRIVATE $<$<CONFIG:Release>:-O1>)
