# The include path, warnings and sanitizers, for every target of this project.
function(jenga_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(
    ${target}
    PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Werror=switch
            $<$<BOOL:${JENGA_WARNINGS_AS_ERRORS}>:-Werror>)
  # Once it has inlined them, GCC raises these falsely inside std::string and Boost's integers.
  target_compile_options(
    ${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
  if(JENGA_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${JENGA_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE -fsanitize=${JENGA_SANITIZE})
  endif()
endfunction()

# The library jenga::<name>, made of the given sources, with its public headers in include/.
function(jenga_add_library name)
  add_library(jenga_${name} STATIC ${ARGN})
  add_library(jenga::${name} ALIAS jenga_${name})
  jenga_configure(jenga_${name})
  set_target_properties(jenga_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  # Position-independent code would otherwise keep a function from being inlined in its own file.
  target_compile_options(jenga_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(
    jenga_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()
