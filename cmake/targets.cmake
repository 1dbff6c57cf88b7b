# Warnings and sanitizers, for every target of this project.
function(jenga_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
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

# The walls. A target can include the private headers of these folders, and of no others, since the
# only root on its include path holds links to just these.
function(jenga_may_include target)
  set(root ${PROJECT_BINARY_DIR}/visible/${target})
  file(REMOVE_RECURSE ${root})
  foreach(folder IN LISTS ARGN)
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
  endforeach()
  target_include_directories(${target} PRIVATE ${root})
endfunction()

# Adds every source in the folders, as one unit. Each unit reads the same headers and makes the same
# code from their templates, which costs more than our own code does; a precompiled header would save
# only the reading. So the names in anonymous namespaces must differ across all of the folders.
function(jenga_add_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${JENGA_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  set(group "")
  foreach(folder IN LISTS ARGN)
    file(GLOB sources ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    if(JENGA_SMALL_UNITS OR NOT group)
      string(MAKE_C_IDENTIFIER ${folder} group)
    endif()
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    # This notices a new file. file(GLOB CONFIGURE_DEPENDS) would search again at every build.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder})
  endforeach()
endfunction()

# The library jenga::<name>, made of the given folders, with its public headers in include/.
function(jenga_add_library name)
  add_library(jenga_${name} STATIC)
  add_library(jenga::${name} ALIAS jenga_${name})
  jenga_configure(jenga_${name})
  jenga_add_folders(jenga_${name} ${ARGN})
  set_target_properties(jenga_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  # Position-independent code would otherwise keep a function from being inlined in its own file.
  target_compile_options(jenga_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(
    jenga_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()
