#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>

#include "game/base/utf8.hpp"
#include "game/base/wording.hpp"
#include "game/notation/symbols.hpp"
#include "game/rules/sizes.hpp"

namespace jenga {
namespace {

[[noreturn]] void fail(std::int64_t column, std::string_view cause) {
  throw InputError({.column = column}, std::string(cause));
}

Level parse_level(std::string_view text, std::int64_t column) {
  std::vector<int> blocks;
  int width = 0;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (is_block_symbol(code)) {
      blocks.push_back(width + 1);
    } else if (!is_gap_symbol(code)) {
      fail(column + width, not_a_symbol(bytes));
    }
    if (++width > limits::width.most) limits::width.refuse("the width is");
  }
  if (width == 0) fail(column, "a level is missing");
  Level level(width);
  for (const int slot : blocks) level.set(slot);
  return level;
}

Tower parse_word_at(std::string_view word, std::int64_t column) {
  std::vector<Level> levels;
  int width = 0;
  for (std::size_t begin = 0; begin <= word.size();) {
    const std::size_t end = std::min(word.find('/', begin), word.size());
    Level level = parse_level(word.substr(begin, end - begin), column);
    if (width != 0 && level.width() != width) {
      fail(column,
           fmt::format("this level has width {}, but the top has width {}", level.width(), width));
    }
    width = level.width();
    if (!level.is_empty()) {
      check_tower_size(width, std::ssize(levels) + 1);
      levels.push_back(std::move(level));
    } else if (!levels.empty() || end == word.size()) {
      fail(column, "this level is empty");
    }
    column += width + 1;
    begin = end + 1;
  }
  std::ranges::reverse(levels);
  return Tower(std::move(levels));
}

bool is_padding(char32_t code) { return is_separator(code) || is_quote(code); }

/// Removes the characters that pass the test from the front of the text, and counts them.
template <class Test>
std::int64_t skip(std::string_view& text, Test passes) {
  std::int64_t count = 0;
  for (std::string_view rest = text; !rest.empty() && passes(take_character(rest).code); ++count) {
    text = rest;
  }
  return count;
}

}  // namespace

std::string not_a_symbol(std::string_view character) {
  return in_quotes(character) + " is neither a block (X) nor a gap (.)";
}

bool opens_with_error_value(std::string_view text) {
  if (!text.starts_with('#')) return false;
  const std::string_view name = text.substr(1, text.find_first_of(" \t,;|\"") - 1);
  const auto is_lower_case = [](char c) { return c >= 'a' && c <= 'z'; };
  if (name.size() < 2 || std::ranges::any_of(name, is_lower_case)) return false;
  return name.starts_with("N/") || name == "NV" ||
         (name.size() > 3 && static_cast<unsigned char>(name[0]) >= 'A' &&
          (name.ends_with('!') || name.ends_with('?')));
}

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

Tower parse_word(std::string_view word) { return parse_word_at(word, 1); }

Tower parse_word_line(std::string_view line) {
  const std::int64_t column = 1 + skip(line, is_padding);
  std::string_view rest = line;
  std::int64_t rest_column = column + skip(rest, [](char32_t code) { return !is_padding(code); });
  const std::string_view word = line.substr(0, line.size() - rest.size());
  rest_column += skip(rest, is_padding);

  Tower tower = parse_word_at(word, column);
  if (!rest.empty() && (!rest.starts_with('#') || opens_with_error_value(rest))) {
    fail(rest_column, in_quotes(rest) + " follows the word, which must be alone on its line");
  }
  return tower;
}

}  // namespace jenga
