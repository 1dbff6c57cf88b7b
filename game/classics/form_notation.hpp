#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/classics/forms.hpp"

namespace jenga {

/// `-3/2`, `*2`, `1*`, or options in braces as in `{2|{1|0}}`, in the order of their text.
std::string to_string(Forms& forms, Form game);

struct ParsedForm {
  Form value = {};
  std::vector<Removal> removals;  ///< Innermost first.
};

/// Reads what `to_string` writes, and sums, differences, brackets, `^` (up) and `v` (down).
/// Throws InputError with the column, or LimitError.
ParsedForm parse_form(Forms& forms, std::string_view text);

}  // namespace jenga
