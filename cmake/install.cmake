include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/jenga)
install(TARGETS jenga_game jenga_geometry EXPORT jenga-targets)
install(DIRECTORY game/include/ geometry/include/ TYPE INCLUDE)
install(EXPORT jenga-targets NAMESPACE jenga:: DESTINATION ${config_folder})
# These are exported apart, so that a user who lacks GLPK can still load the others.
if(GLPK_FOUND)
  install(TARGETS jenga_statics jenga_checks EXPORT jenga-statics-targets)
  install(EXPORT jenga-statics-targets NAMESPACE jenga:: DESTINATION ${config_folder})
  install(FILES cmake/FindGLPK.cmake DESTINATION ${config_folder})
endif()
# A program that follows the manual works with every later release.
write_basic_package_version_file(jenga-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/jenga-config.cmake ${PROJECT_BINARY_DIR}/jenga-config-version.cmake
        DESTINATION ${config_folder})
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs data TYPE DOC)

if(JENGA_BUILD_PROGRAM)
  # So that the installed program finds libraries outside the system's folders, as conda's are.
  set_target_properties(jenga PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS jenga)
  install(FILES tools/completion.bash RENAME jenga
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
if(NOT CPACK_PACKAGE_CONTACT)
  set(CPACK_PACKAGE_CONTACT "The jenga maintainers")
endif()
set(CPACK_PACKAGE_DESCRIPTION
    "A program and C++ libraries that build the surface of a Jenga tower,
find its genus, and search for the greatest genus that a game can reach.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The program runs without these; building against the libraries needs them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libcgal-dev, libboost-dev, libeigen3-dev, libfmt-dev, libtbb-dev, libglpk-dev")
include(CPack)
