#pragma once

#include <string>
#include <string_view>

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
  return code == ' ' || code == '\t' || code == '\f' || code == ',' || code == ';';
}

/// The complaint about a character that is neither a block nor a gap.
std::string not_a_symbol(std::string_view character);

}  // namespace jenga
