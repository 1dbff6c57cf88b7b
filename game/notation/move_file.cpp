#include <algorithm>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>

#include "game/base/integer.hpp"
#include "game/base/line_reader.hpp"
#include "game/base/utf8.hpp"
#include "game/base/wording.hpp"
#include "game/notation/symbols.hpp"
#include "game/rules/sizes.hpp"

namespace jenga {
namespace {

std::optional<Move> to_move(std::string_view text) {
  const std::size_t first = text.find(':');
  const std::size_t last = text.rfind(':');
  if (first == last || text.find('-') != std::string_view::npos) return std::nullopt;
  const auto level = to_integer<int>(text.substr(0, first));
  const auto slot = to_integer<int>(text.substr(first + 1, last - first - 1));
  const auto place = to_integer<int>(text.substr(last + 1));
  if (!level || !slot || !place) return std::nullopt;
  return Move{*level, *slot, *place};
}

std::string not_a_move(std::string_view text) {
  return in_quotes(text) + " is not a move; write LEVEL:SLOT:PLACE, such as 2:1:3";
}

template <class Visit>
void for_each_token(std::string_view line, Visit visit) {
  const char* begin = line.data();
  std::int64_t begin_column = 1;
  for (std::int64_t column = 1; !line.empty(); ++column) {
    const auto [code, bytes] = take_character(line);
    if (!is_separator(code) && !is_quote(code)) continue;
    if (bytes.data() != begin) visit(std::string_view(begin, bytes.data()), begin_column);
    begin = line.data();
    begin_column = column + 1;
  }
  if (line.data() != begin) visit(std::string_view(begin, line.data()), begin_column);
}

/// A title has words in it, and nothing like a move: a colon inside a token that has digits.
bool is_title(std::string_view line) {
  bool has_word = false;
  bool has_move = false;
  for_each_token(line, [&](std::string_view token, std::int64_t /*column*/) {
    const bool has_digit = std::ranges::any_of(token, is_digit);
    const auto letters = std::ranges::count_if(
        token, [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); });
    has_word = has_word || letters >= 2 || (!has_digit && token.size() > 3);
    has_move = has_move || token == ":" || (has_digit && token.find(':') < token.size() - 1);
  });
  return has_word && !has_move;
}

}  // namespace

std::string name_of(Support support) {
  switch (support) {
    case Support::any:
      return "any";
    case Support::axis:
      return "axis";
  }
  refuse_unknown_support();
}

std::string to_string(const Move& move) {
  return fmt::format("{}:{}:{}", move.level, move.slot, move.place);
}

Move parse_move(std::string_view text) {
  if (const auto move = to_move(text)) return *move;
  throw InputError(not_a_move(text));
}

std::vector<Move> read_moves(std::istream& in) {
  LineReader reader(in);
  std::vector<Move> moves;
  std::optional<std::int64_t> first_title;
  for (std::string line; reader.next(line);) {
    const std::string_view text = std::string_view(line).substr(0, line.find('#'));
    if (moves.empty() && is_title(text)) {
      first_title = first_title.value_or(reader.number());
      continue;
    }
    for_each_token(text, [&](std::string_view token, std::int64_t column) {
      const auto move = to_move(token);
      if (!move) fail_at(reader.number(), column, not_a_move(token));
      if (std::ssize(moves) == limits::moves.most) limits::moves.refuse("the file is");
      moves.push_back(*move);
    });
  }
  // An empty file is a game of no moves, but text without a move is the wrong file.
  if (moves.empty() && first_title) {
    fail_at(*first_title, 1, "there is text but no move; write LEVEL:SLOT:PLACE, such as 2:1:3");
  }
  return moves;
}

}  // namespace jenga
