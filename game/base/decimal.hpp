#pragma once

#include <optional>
#include <string_view>

namespace jenga {

/// The number that is the whole of the text, correctly rounded, whatever the locale. It may be NaN
/// or infinite. Call this in place of `std::from_chars`, which libc++ has only for integers.
std::optional<double> to_double(std::string_view text);

}  // namespace jenga
