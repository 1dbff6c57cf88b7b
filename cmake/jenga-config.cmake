include(CMakeFindDependencyMacro)

find_dependency(CGAL)
find_dependency(Boost CONFIG)
find_dependency(Eigen3 CONFIG)
find_dependency(fmt CONFIG)
find_dependency(TBB CONFIG)

include("${CMAKE_CURRENT_LIST_DIR}/jenga-targets.cmake")

# jenga::statics and jenga::checks exist only where GLPK is found. To insist on them, ask for
# find_package(jenga REQUIRED COMPONENTS statics).
if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/jenga-statics-targets.cmake")
  list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
  find_package(GLPK MODULE QUIET)
  list(POP_FRONT CMAKE_MODULE_PATH)
  if(GLPK_FOUND)
    include("${CMAKE_CURRENT_LIST_DIR}/jenga-statics-targets.cmake")
  endif()
endif()

foreach(jenga_component IN LISTS jenga_FIND_COMPONENTS)
  if(TARGET jenga::${jenga_component})
    set(jenga_${jenga_component}_FOUND TRUE)
  elseif(jenga_FIND_REQUIRED_${jenga_component})
    set(jenga_FOUND FALSE)
    string(CONCAT jenga_NOT_FOUND_MESSAGE "There is no jenga::${jenga_component}. The components are "
                  "game and geometry; and statics and checks, which need GLPK both to build and to use.")
  endif()
endforeach()
unset(jenga_component)
