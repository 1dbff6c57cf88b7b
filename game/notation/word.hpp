#pragma once

#include <optional>
#include <string_view>

#include <jenga/game/tower.hpp>

namespace jenga {

/// The tower on a line that holds one word, perhaps in quotes and perhaps with a comment after it.
/// Nothing for a blank line or a comment. Throws InputError, naming the column.
std::optional<Tower> parse_word_line(std::string_view line);

}  // namespace jenga
