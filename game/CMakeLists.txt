jenga_add_library(
  game
  frame.cpp
  legality.cpp
  level.cpp
  limits.cpp
  moves.cpp
  paper.cpp
  parallel.cpp
  run_genus.cpp
  tower.cpp
  count/binomials.cpp
  count/composition.cpp
  count/count.cpp
  count/enumerate.cpp
  count/genus_counts.cpp
  count/level_cursor.cpp
  count/total_counts.cpp
  count/tower_cursor.cpp
  search/exhaustive.cpp
  search/job_size.cpp
  search/play.cpp
  search/recurrence.cpp
  search/replayed.cpp
  search/stacks.cpp
  search/upper_envelope.cpp
  text/layout.cpp
  text/line_reader.cpp
  text/move_file.cpp
  text/row.cpp
  text/skipped_lines.cpp
  text/tower_file.cpp
  text/utf8.cpp
  text/word.cpp
  text/wording.cpp
  values/classics.cpp
  values/domineering.cpp
  values/form_notation.cpp
  values/forms.cpp
  values/reduced_jenga.cpp
  values/reduction.cpp
  values/solve.cpp)
target_link_libraries(jenga_game PUBLIC Boost::headers PRIVATE fmt::fmt TBB::tbb)

if(JENGA_SANITIZE MATCHES "thread")
  # oneTBB's inline code works with its uninstrumented library, and would seem to race with itself.
  set_source_files_properties(
    parallel.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                            COMPILE_DEFINITIONS JENGA_THREAD_SANITIZER)
endif()
