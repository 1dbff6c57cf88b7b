#pragma once

#include "game/notation/layout.hpp"
#include "game/notation/notes.hpp"

// Which lines of a tower file are no levels. A line that is nearly a level is not skipped, and so
// becomes an error. Any other is skipped with a note, unless it is plainly marked as a comment. So
// a wrong guess here costs a message, and never a level in silence.

namespace jenga::notation {

/// Each returns whether the line is to be skipped, and notes it if so. Titles stand above the top.
bool skip_comment(const NumberedLine& line, const Row& row, const Layout& layout, Notes& notes);
bool skip_title(const NumberedLine& line, const Row& row, const Layout& layout, Notes& notes);

/// Whether a line outside any tower is mostly a word or a level. The rows of numbers in a report
/// are not.
bool could_be_tower(std::string_view line);

}  // namespace jenga::notation
