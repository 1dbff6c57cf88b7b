# The page's files become string literals, so that the library needs no files beside it.
foreach(part IN ITEMS page.html page.css scene.js plot.js page.js)
  file(READ ${CMAKE_CURRENT_LIST_DIR}/${part} text)
  string(MAKE_C_IDENTIFIER ${part} name)
  string(APPEND literals "constexpr std::string_view ${name} = R\"file(${text})file\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${part})
endforeach()
file(CONFIGURE OUTPUT generated/viewer_files.inc CONTENT "@literals@" @ONLY)
target_include_directories(jenga_geometry SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
