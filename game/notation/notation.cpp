#include <algorithm>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>

#include "game/base/integer.hpp"
#include "game/base/limits.hpp"
#include "game/base/utf8.hpp"
#include "game/notation/tokens.hpp"
#include "game/rules/sizes.hpp"

namespace jenga {

std::string to_string(const Level& level) {
  std::string text(level.width(), '.');
  for (int slot = 1; slot <= level.width(); ++slot) {
    if (level.has(slot)) text[slot - 1] = 'X';
  }
  return text;
}

std::string to_string(const Tower& tower) {
  std::string word;
  word.reserve(static_cast<std::size_t>(tower.width() + 1) * tower.height());
  for (int number = tower.height(); number >= 1; --number) {
    word += to_string(tower.level(number));
    if (number > 1) word += '/';
  }
  return word;
}

std::string to_string(Support support) {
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
    if (name == to_string(support)) return support;
  }
  return std::nullopt;
}

std::string to_string(const Move& move) {
  return fmt::format("{}:{}:{}", move.level, move.slot, move.place);
}

Tower parse_word(std::string_view word) {
  std::vector<Level> levels;
  std::vector<int> blocks;
  int top_width = 0;
  for (std::int64_t column = 1;; column += top_width + 1) {
    const auto fail = [&](int offset, const std::string& cause) {
      throw InputError({.column = column + offset}, cause);
    };
    int width = 0;
    for (blocks.clear(); !word.empty() && word.front() != '/';) {
      const auto [code, bytes] = take_character(word);
      const notation::Mark mark = notation::mark_of(code);
      if (mark == notation::Mark::stray) fail(width, notation::not_a_symbol(bytes));
      if (++width > limits.width.most) limits.width.refuse("the width is");
      if (mark == notation::Mark::block) blocks.push_back(width);
    }
    if (width == 0) fail(0, "a level is missing");
    if (top_width == 0) top_width = width;
    if (width != top_width)
      fail(0, fmt::format("this level has width {}, but the top has width {}", width, top_width));
    if (blocks.empty() && (!levels.empty() || word.empty())) fail(0, "this level is empty");
    if (!blocks.empty()) {
      check_tower_size(width, std::ssize(levels) + 1);
      levels.emplace_back(width);
      for (const int slot : blocks) levels.back().set(slot);
    }
    if (word.empty()) break;
    word.remove_prefix(1);
  }
  std::ranges::reverse(levels);
  return Tower(std::move(levels));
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
