#include "game/base/decimal.hpp"

#include <cstdlib>
#include <locale>  // On macOS this is what declares `newlocale` and `strtod_l`.
#include <string>

namespace jenga {

// Boost.Spirit is faster, but rounds wrongly, so that a mesh would not read back as it was written.
std::optional<double> to_double(std::string_view text) {
  static const locale_t c_locale = ::newlocale(LC_ALL_MASK, "C", nullptr);
  const std::string terminated(text);
  char* stop = nullptr;
  const double value = ::strtod_l(terminated.c_str(), &stop, c_locale);
  if (text.empty() || stop != terminated.c_str() + text.size()) return std::nullopt;
  return value;
}

}  // namespace jenga
