#include "game/base/decimal.hpp"

#include <fast_float/fast_float.h>

namespace jenga {

std::optional<double> to_double(std::string_view text) {
  double value = 0;
  const char* const end = text.data() + text.size();
  if (text.empty() || fast_float::from_chars(text.data(), end, value).ptr != end)
    return std::nullopt;
  return value;
}

}  // namespace jenga
