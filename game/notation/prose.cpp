// Telling prose, which may be passed over, from a level or a move with a slip in it, which may not.

#include "game/notation/reading.hpp"

namespace jenga::notation {
namespace {

/// A longer line is never taken for prose, which bounds the work on it.
constexpr std::size_t longest_prose = 1000;

/// Two different letters other than x make a word, so `Box` is one, and the slip `Xoo` is not.
bool is_word_of_prose(Text token) {
  for (Text last = "x"; !token.empty();) {
    const auto [code, letter] = take_character(token);
    if (is_letter(code) && letter != last && !has("xX", letter) && !has("xX", last)) return true;
    last = letter;
  }
  return false;
}

/// Whether it has what may stand in a cell: a truth value, `NA`, or an error such as `#REF!`.
bool has_value(Text text) {
  static const Names values{"true", "false", "na", "nan"};
  const auto is_value = [](Text token) { return has(values, lower_case(trimmed(token, "x"))); };
  const auto opens_error = [](char a, char b) { return a == '#' && b >= 'A' && b <= 'W'; };
  return std::ranges::any_of(tokens_of(text), is_value) ||
         std::ranges::adjacent_find(text, opens_error) != text.end();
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
    const Text symbols = is_word_of_prose(token) && !has(token, "xx") ? "X" : "Xx#01._-";
    cells += std::ranges::count_if(token, [&](char c) { return has(symbols, c); });
    if (has("■█□", token)) ++cells;
    if (is_word_of_prose(token)) passed = at + std::ssize(token);
  }
  return cells;
}

}  // namespace

bool has_prose(Text text) {
  if (text.size() > longest_prose || has_value(text)) return false;
  const bool is_date = text.starts_with("20") && text.size() > 4 && has("-/", text[4]);
  return is_date || std::ranges::any_of(tokens_of(text), is_word_of_prose);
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
    if (is_word_of_prose(token)) outline += 'w';
    if (token == ":") outline += ':';
  }
  // Among words it takes a pattern, but where there are none, any number is suspect.
  for (const Text slip : {"9:9", "9:0", "0:9", "0:0", "::", ":9:", "999"}) {
    if (has(outline, slip)) return true;
  }
  if (has_prose(text)) return outline.starts_with("99");
  return text.find_first_of("123456789") != Text::npos || has_value(text);
}

NamedGame game_named_in(const Line& line, const NamedGame& known) {
  const std::string text = lower_case(Text(line.text).substr(0, longest_prose));
  // In a report, whose items are aligned, only `Game` names the game.
  if (has(text, "  ") && !has(text, "#") && !text.starts_with("game")) return known;
  Fields tokens = tokens_of(text);
  std::erase_if(tokens, [](Text token) { return token == "=" || token == ":"; });
  Record record{.place = {line.number}, .game = known};
  bool is_named = false;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const Text token = tokens[at], next = tokens[at + 1];
    // Once the game is known, `the (3,4) game` is a remark, but `game (3,4)` still names one.
    const bool may_name = known.width ? at > 0 && tokens[at - 1] == "game" : has(text, "game");
    const bool is_pair =
        at + 4 < tokens.size() && token == "(" && is_digit(next[0]) && tokens[at + 2] == ",";
    if (may_name && is_pair && !std::exchange(is_named, true)) {
      record.add("n", next);
      record.add("k", tokens[at + 3]);
    }
    const bool is_value = token == "support" ? support_named(next).has_value() : is_digit(next[0]);
    if ((token == "support" || token == "locked") && (is_value || (is_named && !has(".,;)", next))))
      record.add(token, next);
  }
  return record.game;
}

}  // namespace jenga::notation
