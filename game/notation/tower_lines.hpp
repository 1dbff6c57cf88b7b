#pragma once

#include <span>

#include "game/notation/layout.hpp"
#include "game/notation/notes.hpp"

namespace jenga::notation {

/// The one tower that the lines hold, among any titles and comments.
Tower tower_from_lines(std::span<const NumberedLine> lines, Notes& notes);

/// The tower on a line that holds a word, or in a record's field.
Tower word_on(const NumberedLine& line);

[[noreturn]] void refuse_second_tower(std::int64_t line);

}  // namespace jenga::notation
