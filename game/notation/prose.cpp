// Telling prose, which may be passed over, from a level or a move with a slip in it, which may not.

#include <array>

#include "game/notation/reading.hpp"

namespace jenga::notation {
namespace {

/// A longer line is never taken for prose, which bounds the work on it.
constexpr std::size_t longest_prose = 1000;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Runs of letters, runs of digits, a date's `2026-`, and every other byte but a space by itself.
Fields tokens_of(Text text) {
  Fields tokens;
  for (auto begin = text.begin(), end = begin; begin != text.end(); begin = end) {
    end = std::max(begin + 1,
                   std::find_if_not(begin, text.end(), is_digit(*begin) ? is_digit : is_letter));
    if (*begin == '2' && end - begin == 4 && end != text.end() && has("-/", *end)) ++end;
    if (*begin != ' ') tokens.emplace_back(begin, end);
  }
  return tokens;
}

/// Two different letters other than x make a word, so `Box` is one, and the slip `Xoo` is not. So
/// does a date, and the first byte of a letter in a script other than Latin.
bool is_prose_token(Text token) {
  const auto differ = [](char a, char b) { return a != b && !has("xX", a) && !has("xX", b); };
  if (is_letter(token[0])) return std::ranges::adjacent_find(token, differ) != token.end();
  const auto byte = static_cast<unsigned char>(token[0]);
  return (byte == '2' && !is_digit(token.back())) || (byte >= 0xce && byte <= 0xef && byte != 0xe2);
}

/// Whether it has what may stand in a cell: a truth value, `NA`, or an error such as `#REF!`.
bool has_value(Text text) {
  static const Names values{"true", "false", "na", "nan"};
  const auto is_value = [](Text token) { return has(values, lower_case(trimmed(token, "x"))); };
  const auto opens_error = [](char a, char b) { return a == '#' && b >= 'A' && b <= 'W'; };
  return std::ranges::any_of(tokens_of(text), is_value) || std::ranges::adjacent_find(text, opens_error) != text.end();
}

/// How many blocks and gaps the text has outside its words and its numbers above 1.
std::int64_t count_stray_cells(Text text) {
  std::int64_t cells = 0;
  std::int64_t passed = -1;  // The end of the last word, or of a number such as `10.25`.
  for (const Text token : tokens_of(text)) {
    const std::int64_t at = token.data() - text.data();
    const Text figure = text.substr(at, text.find_first_not_of("0123456789.:/-", at) - at);
    if (figure.find_first_of("23456789") != Text::npos) passed = at + std::ssize(figure);
    if (at < passed || (at == passed && has("._-", token[0]))) continue;  // A stop may end a word.
    const Text symbols = is_prose_token(token) && !has(token, "xx") ? "X" : "Xx#01._-";
    cells += std::ranges::count_if(token, [&](char c) { return has(symbols, c); });
    if (token == "\xe2" && cell_of(text.substr(at, 3))) ++cells;  // As in `■`.
    if (is_prose_token(token)) passed = at + std::ssize(token);
  }
  return cells;
}

}  // namespace

bool has_prose(Text text) {
  return text.size() <= longest_prose && std::ranges::any_of(tokens_of(text), is_prose_token) &&
         !has_value(text);
}

bool is_title(Text text) {
  if (text.size() > longest_prose || cell_of(text) || has(text, "XX")) return false;
  if (has_prose(text)) return count_stray_cells(text) < 2;
  // With no word, it must be like `=====`, `Q(3,3)` or a fence.
  return count_stray_cells(text) == 0 && text.find_first_of("=*(`~") != Text::npos;
}

bool is_like_move(Text text) {
  if (has(text, "X") && !has(text, ":")) return false;
  // In this outline `9` is a number as small as a move's, `0` a larger one, and `w` a word.
  std::string outline;
  for (const Text token : tokens_of(text)) {
    if (is_digit(token[0])) outline += token[0] != '0' && token.size() <= 2 ? '9' : '0';
    if (is_prose_token(token)) outline += 'w';
    if (token == ":") outline += ':';
  }
  // Among words it takes a pattern, but where there are none, any number is suspect.
  const auto is_in_outline = [&](Text pattern) { return has(outline, pattern); };
  constexpr std::array slips{"9:9", "9:0", "0:9", "0:0", "::", ":9:", "999"};
  if (std::ranges::any_of(slips, is_in_outline)) return true;
  if (has_prose(text)) return outline.starts_with("99");
  return text.find_first_of("123456789") != Text::npos || has_value(text);
}

NamedGame game_named_in(const Line& line) {
  const std::string text = lower_case(Text(line.text).substr(0, longest_prose));
  // In a report, whose items are aligned, only `Game` names the game.
  const bool is_item = has(text, "  ") && !has(text, "#");
  if (is_item ? !text.starts_with("game") : !has(text, "game")) return {};
  Fields tokens = tokens_of(text);
  std::erase_if(tokens, [](Text token) { return token == "=" || token == ":"; });
  Record record{{line.number}};
  for (std::span<const Text> rest = tokens; rest.size() >= 2; rest = rest.subspan(1)) {
    const bool is_pair = rest.size() >= 5 && rest[0] == "(" && rest[2] == "," && rest[4] == ")";
    if (!record.game.width && is_pair && is_digit(rest[1][0])) {
      record.add("n", rest[1]);
      record.add("k", rest[3]);
    }
    const bool is_rule = (rest[0] == "support" || rest[0] == "locked") && !has(".,;)", rest[1]);
    if (record.game.width && is_rule) record.add(rest[0], rest[1]);
  }
  return record.game;
}

}  // namespace jenga::notation
