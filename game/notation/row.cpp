#include "game/notation/row.hpp"

#include <algorithm>

#include "game/base/integer.hpp"
#include "game/base/utf8.hpp"
#include "game/base/wording.hpp"
#include "game/notation/entries.hpp"
#include "game/notation/symbols.hpp"
#include "game/rules/sizes.hpp"

namespace jenga::notation {
namespace {

using Mark = Cell::Mark;
using Characters = std::span<const Character>;

/// A cell as a spreadsheet pads it, with quotes and spaces, takes far fewer characters than this.
constexpr std::size_t longest_row = 16 * limits::width.most;

Mark mark_of(char32_t code) {
  return is_block_symbol(code) ? Mark::block : is_gap_symbol(code) ? Mark::gap : Mark::stray;
}

/// Text between separators, without its quotes. `begin` and `end` are positions in the line.
struct Token {
  int begin = 0;
  int end = 0;
  int field = 0;
  std::string_view text = {};
  Mark mark = Mark::empty;  // stray, unless the token is one whole cell
};

Token to_token(Characters line, int begin, int end, int field) {
  while (begin < end && is_quote(line[begin].code)) ++begin;
  while (begin < end && is_quote(line[end - 1].code)) --end;
  if (begin == end) return {begin, end, field};
  const std::string_view last = line[end - 1].bytes;
  const std::string_view text(line[begin].bytes.data(), last.data() + last.size());
  if (end - begin == 1) return {begin, end, field, text, mark_of(line[begin].code)};
  const std::string word = lower_case(text.substr(0, 6));
  return {begin, end, field, text,
          word == "true"    ? Mark::block
          : word == "false" ? Mark::gap
                            : Mark::stray};
}

/// Cuts the line from `at` on. A field with nothing in it gives an empty token.
std::vector<Token> split(Characters line, int at) {
  const auto is_delimiter = [](char32_t code) { return code == ',' || code == ';' || code == '|'; };
  const bool has_delimiters = std::ranges::any_of(line, is_delimiter, &Character::code);

  std::vector<Token> tokens;
  const int length = static_cast<int>(line.size());
  for (int field = 0; at <= length; ++at) {
    const int begin = at;
    while (at < length && !is_separator(line[at].code)) ++at;
    const Token token = to_token(line, begin, at, field);
    const bool is_pair_of_quotes = at - begin == 2;
    if (!token.text.empty() || is_pair_of_quotes) tokens.push_back(token);
    if (at == length || (has_delimiters ? is_delimiter(line[at].code) : line[at].code == '\t')) {
      if (tokens.empty() || tokens.back().field != field) tokens.push_back({at, at, field});
      ++field;
    }
  }
  return tokens;
}

bool is_filled(const Token& token) { return !token.text.empty(); }

/// In `X.X,,` and in a row indented by tabs, one field holds the whole level.
void drop_padding_fields(std::vector<Token>& tokens) {
  const auto first = std::ranges::find_if(tokens, is_filled);
  if (first == tokens.end()) return tokens.clear();
  const auto is_elsewhere = [field = first->field](const Token& token) {
    return token.field != field;
  };
  const auto filled = std::ranges::count_if(tokens, is_filled);
  const bool is_one_cell =
      filled == 1 && (first->mark != Mark::stray || first->end - first->begin == 1);
  if (!is_one_cell && std::ranges::none_of(tokens, [&](const Token& token) {
        return is_filled(token) && is_elsewhere(token);
      })) {
    std::erase_if(tokens, is_elsewhere);
  }
}

/// A comment starts at the last `#` that opens a token, before any text that cannot be a cell.
std::size_t length_before_comment(Characters line, const std::vector<Token>& tokens) {
  std::size_t length = line.size();
  const Token* first = nullptr;
  for (const Token& token : tokens) {
    if (!is_filled(token)) continue;
    if (opens_with_error_value(token.text)) break;
    if (first == nullptr) {
      first = &token;
      continue;
    }
    if (token.text.starts_with('#'))
      length = token.begin - (is_quote(line[token.begin - 1].code) ? 2 : 1);
    if (token.mark == Mark::stray || first->mark == Mark::stray) return length;
  }
  return line.size();
}

/// Takes `12`, `12.`, `12:` or `12)` from the front, with the rest of its field, if more follows.
std::optional<int> take_number(std::vector<Token>& tokens) {
  const auto first = std::ranges::find_if(tokens, is_filled);
  if (tokens.end() - first < 2 || !is_digit(first->text.front())) return std::nullopt;
  std::string_view digits = first->text;
  if (digits.ends_with('.') || digits.ends_with(':') || digits.ends_with(')'))
    digits.remove_suffix(1);
  const auto number = to_integer<int>(digits);
  if (number) tokens.erase(tokens.begin(), first + 1);
  return number;
}

void add_cells(Row& row, Characters line, const Token& token) {
  row.pieces.push_back({token.mark, token.begin + 1, token.text});
  if (token.mark != Mark::stray) return row.cells.push_back(row.pieces.back());
  if (!row.fault && opens_with_error_value(token.text))
    row.fault = {token.begin + 1, in_quotes(token.text) + " is a spreadsheet's error value"};
  for (int at = token.begin; at < token.end; ++at) {
    const auto [code, bytes] = line[at];
    row.has_slash = row.has_slash || code == '/';
    if (is_quote(code) || code == '/') continue;
    row.cells.push_back({mark_of(code), at + 1, bytes});
    if (!row.fault && mark_of(code) == Mark::stray) row.fault = {at + 1, not_a_symbol(bytes)};
  }
}

}  // namespace

int count_marks(std::span<const Cell> cells, Mark mark) {
  return static_cast<int>(std::ranges::count(cells, mark, &Cell::mark));
}

bool Row::has_error_value() const {
  return std::ranges::any_of(pieces, opens_with_error_value, &Cell::text);
}

bool Row::may_be_comment() const {
  return starts_with_hash() && !has_fields &&
         (pieces.size() > 1 || std::ranges::count(cells, "#", &Cell::text) == size() ||
          count(Mark::gap) == size() - 1);
}

Row scan_row(std::string_view line, bool look_for_number) {
  // In `## ##` the spaces were meant as gaps, and no comment follows them.
  const bool may_have_comment = line.find('#') != std::string_view::npos &&
                                line.find_first_not_of("# ") != std::string_view::npos;
  // The bars at the ends of a row of Markdown enclose no cells.
  const std::size_t first = line.find_first_not_of(" \t");
  const bool has_bars = first != std::string_view::npos && line[first] == '|';
  const std::size_t last = line.find_last_not_of(" \t");
  if (has_bars && last > first && line[last] == '|') line = line.substr(0, last);

  std::vector<Character> characters;
  while (!line.empty() && characters.size() < longest_row) {
    characters.push_back(take_character(line));
    if (characters.back().bytes == "\xa0")
      characters.back().code = ' ';  // Windows-1252's no-break space
  }
  Row row;
  const auto cut = [&] {
    const int start = has_bars ? static_cast<int>(std::min(first + 1, characters.size())) : 0;
    std::vector<Token> tokens = split(characters, start);
    if (look_for_number) row.number = take_number(tokens);
    return tokens;
  };
  if (may_have_comment) characters.resize(length_before_comment(characters, cut()));
  std::vector<Token> tokens = cut();
  drop_padding_fields(tokens);
  if (tokens.empty()) return row;

  row.has_fields = tokens.front().field != tokens.back().field;
  row.end_column = tokens.back().end + 1;
  for (const Token& token : tokens) add_cells(row, characters, token);
  const auto joined = std::ranges::find(tokens, Mark::stray, &Token::mark);
  if (!row.fault && tokens.size() > 1 && joined != tokens.end()) {
    row.fault = {joined->begin + 1,
                 row.has_fields ? not_a_symbol(joined->text)
                                : "some cells are joined and some apart; write a gap as '.'"};
  }
  return row;
}

}  // namespace jenga::notation
