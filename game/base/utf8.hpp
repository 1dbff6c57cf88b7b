#pragma once

#include <string_view>

namespace jenga {

/// Stands for a byte that is no part of a valid sequence.
inline constexpr char32_t not_utf8 = 0x110000;

struct Character {
  char32_t code;
  std::string_view bytes;
};

/// Removes the first character from a non-empty text.
Character take_character(std::string_view& text);

}  // namespace jenga
