#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Small pieces of messages.

namespace jenga {

/// `1234567` as `1,234,567`.
std::string with_commas(std::string_view digits);
std::string with_commas(std::int64_t number);

/// `1 block`, `2 blocks`.
std::string counted(std::int64_t number, std::string_view noun);

/// Valid UTF-8 on one line: control characters and stray bytes become `\x1b` and the like.
std::string printable(std::string_view text);

/// Printable, in quotation marks, and cut short if long.
std::string in_quotes(std::string_view text);

}  // namespace jenga
