jenga_add_library(
  game
  rules/legal_towers.cpp
  rules/legality.cpp
  rules/level.cpp
  base/limit.cpp
  rules/moves.cpp
  rules/paper.cpp
  base/parallel.cpp
  rules/run_genus.cpp
  rules/tower.cpp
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
  search/body_list.cpp
  search/upper_envelope.cpp
  notation/layout.cpp
  base/line_reader.cpp
  notation/move_file.cpp
  notation/row.cpp
  notation/skipped_lines.cpp
  notation/tower_file.cpp
  base/utf8.cpp
  notation/word.cpp
  base/wording.cpp
  classics/classics.cpp
  classics/domineering.cpp
  classics/form_notation.cpp
  classics/forms.cpp
  solve/reduced_jenga.cpp
  classics/reduction.cpp
  solve/solve.cpp)
target_link_libraries(jenga_game PUBLIC Boost::headers PRIVATE fmt::fmt TBB::tbb)

if(JENGA_SANITIZE MATCHES "thread")
  # oneTBB's inline code works with its uninstrumented library, and would seem to race with itself.
  set_source_files_properties(
    base/parallel.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                            COMPILE_DEFINITIONS JENGA_THREAD_SANITIZER)
endif()
