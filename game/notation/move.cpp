#include <fmt/format.h>

#include <jenga/game/notation.hpp>

#include "game/base/integer.hpp"
#include "game/base/wording.hpp"
#include "game/rules/sizes.hpp"

namespace jenga {

std::string name_of(Support support) {
  switch (support) {
    case Support::any:
      return "any";
    case Support::axis:
      return "axis";
  }
  refuse_unknown_support();
}

std::optional<Support> support_named(std::string_view name) {
  for (const Support support : {Support::any, Support::axis}) {
    if (name == name_of(support)) return support;
  }
  return std::nullopt;
}

std::string to_string(const Move& move) {
  return fmt::format("{}:{}:{}", move.level, move.slot, move.place);
}

IllegalMove at_step(std::int64_t step, const Move& move, const IllegalMove& error) {
  return IllegalMove{
      fmt::format("step {}, move {}, is illegal: {}", step, to_string(move), error.what())};
}

Move parse_move(std::string_view text) {
  const std::size_t first = text.find(':');
  const std::size_t last = text.rfind(':');
  if (first != last && text.find('-') == std::string_view::npos) {
    const auto level = to_integer<int>(text.substr(0, first));
    const auto slot = to_integer<int>(text.substr(first + 1, last - first - 1));
    const auto place = to_integer<int>(text.substr(last + 1));
    if (level && slot && place) return {*level, *slot, *place};
  }
  throw InputError(in_quotes(text) + " is not a move; write LEVEL:SLOT:PLACE, such as 2:1:3");
}

}  // namespace jenga
