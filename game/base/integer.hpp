#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace jenga {

/// The decimal integer that is the whole of the text, if it fits the type.
template <class Integer>
std::optional<Integer> to_integer(std::string_view text) {
  Integer value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

}  // namespace jenga
