#pragma once

#include <string_view>
#include <vector>

namespace jenga::tools {

/// The numbers in a list such as `2..5,9`, in rising order and each once. Throws InputError for
/// other text or a number below `least`, and LimitError for too many.
std::vector<int> parse_ranges(std::string_view text, int least);

}  // namespace jenga::tools
