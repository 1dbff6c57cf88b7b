#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Small pieces of messages. Those that only call a library are here so that it is compiled once.

namespace jenga {

/// `1234567` as `1,234,567`.
std::string with_commas(std::string_view digits);
std::string with_commas(std::int64_t number);

/// `1 block`, `2 blocks`.
std::string counted(std::int64_t number, std::string_view noun);

/// The parts, with the separator between each and the next.
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Puts `to` in the place of every `from`.
std::string substituted(std::string text, std::string_view from, std::string_view to);

/// Only the letters A to Z change, whatever the locale.
std::string lower_case(std::string_view text);

/// Valid UTF-8 on one line: control characters and stray bytes become `\x1b` and the like.
std::string printable(std::string_view text);

/// Printable, in quotation marks, and cut short if long.
std::string in_quotes(std::string_view text);

}  // namespace jenga
