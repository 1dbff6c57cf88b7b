jenga_add_library(game base rules notation search count solve classics)
jenga_may_include(jenga_game game)
target_link_libraries(jenga_game PUBLIC Boost::headers PRIVATE fmt::fmt TBB::tbb
                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                      $<BUILD_INTERFACE:FastFloat::fast_float>)

if(JENGA_SANITIZE MATCHES "thread")
  # oneTBB's inline code works with its uninstrumented library, and would seem to race with itself.
  set_source_files_properties(
    base/parallel.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                            COMPILE_DEFINITIONS JENGA_THREAD_SANITIZER)
endif()
