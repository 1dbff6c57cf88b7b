#include "tools/cli/ranges.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/integer.hpp"
#include "game/base/limit.hpp"
#include "game/base/wording.hpp"

namespace jenga::tools {

namespace limits {
constexpr Limit listed_numbers{"listed_numbers", 1'000'000, "numbers in a list of ranges"};
}  // namespace limits

namespace {

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

std::pair<int, int> parse_range(std::string_view text, int least) {
  const std::size_t dots = text.find("..");
  const auto first = to_integer<int>(trimmed(text.substr(0, dots)));
  const auto last =
      dots == std::string_view::npos ? first : to_integer<int>(trimmed(text.substr(dots + 2)));
  if (!first || !last) {
    throw InputError(in_quotes(text) +
                     " is not a number of at most nine digits, or a range such as 2..12");
  }
  if (*first > *last)
    throw InputError(fmt::format("the range {}..{} runs backwards", *first, *last));
  if (*first < least) throw InputError(fmt::format("must be at least {}, not {}", least, *first));
  return {*first, *last};
}

}  // namespace

std::vector<int> parse_ranges(std::string_view text, int least) {
  std::vector<int> numbers;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(',', begin), text.size());
    const auto [first, last] = parse_range(text.substr(begin, end - begin), least);
    limits::listed_numbers.check(std::ssize(numbers) + last - first + 1);
    for (std::int64_t number = first; number <= last; ++number)
      numbers.push_back(static_cast<int>(number));
    begin = end + 1;
  }
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

}  // namespace jenga::tools
