#pragma once

#include <string>
#include <string_view>

#include <jenga/game/tower.hpp>

namespace jenga {

constexpr bool is_block_symbol(char32_t code) {
  return code == 'X' || code == 'x' || code == '#' || code == '1' || code == U'■' || code == U'█';
}

constexpr bool is_gap_symbol(char32_t code) {
  return code == '.' || code == '-' || code == '_' || code == '0' || code == U'□';
}

constexpr bool is_quote(char32_t code) {
  return code == '"' || code == '\'' || code == U'“' || code == U'”' || code == U'‘' ||
         code == U'’';
}

/// What may stand between two cells or two moves.
constexpr bool is_separator(char32_t code) {
  return code == ' ' || code == '\t' || code == '\f' || code == ',' || code == ';' || code == '|';
}

/// The complaint about a character that is neither a block nor a gap.
std::string not_a_symbol(std::string_view character);

/// Whether the text starts with what a spreadsheet puts in a spoilt cell, such as `#N/A` or
/// `#NAME?`. That is never a comment.
bool opens_with_error_value(std::string_view text);

/// The tower on a line that holds one word, perhaps in quotes and perhaps with a comment after it.
Tower parse_word_line(std::string_view line);

}  // namespace jenga
