#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// Numbers as they are typed on the command line. CLI11 would take 010 for octal. Each function
// throws InputError for other text.

namespace jenga::tools {

/// A whole number from `least` to `most`.
std::int64_t parse_number(std::string_view text, std::int64_t least, std::int64_t most);

/// The numbers in a list such as `2..5,9`, in rising order and each once. None may be below
/// `least`. Throws LimitError if they are too many.
std::vector<int> parse_ranges(std::string_view text, int least);

/// Whether it is written as a list of ranges, even one such as `5..5` that holds a single number.
inline bool is_range(std::string_view text) {
  return text.find_first_of(".,") != std::string_view::npos;
}

/// Just so many decimals, with commas between them. `form` shows the user what is wanted.
std::vector<double> parse_decimals(std::string_view text, std::size_t count, std::string_view form);

}  // namespace jenga::tools
