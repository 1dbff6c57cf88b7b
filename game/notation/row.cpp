#include "game/notation/row.hpp"

#include <algorithm>
#include <span>

#include "game/base/utf8.hpp"
#include "game/notation/symbols.hpp"
#include "game/rules/sizes.hpp"

namespace jenga {
namespace {

using Mark = Row::Mark;
using Characters = std::span<const Character>;

/// A cell as a spreadsheet pads it, with quotes and spaces, takes far fewer characters than this.
constexpr std::size_t longest_row = 16 * limits::width.most;

Mark mark_of(char32_t code) {
  if (code == '#') return Mark::hash;
  if (is_block_symbol(code)) return Mark::block;
  if (is_gap_symbol(code)) return Mark::gap;
  constexpr std::u32string_view look_alikes = U"oO*×·•–—…";
  return look_alikes.find(code) != std::u32string_view::npos ? Mark::look_alike : Mark::stray;
}

bool is_stray(char32_t code) {
  return !is_block_symbol(code) && !is_gap_symbol(code) && !is_separator(code) && !is_quote(code) &&
         code != '/';
}

/// Text between separators, as positions in the line, quotes included.
struct Token {
  int begin = 0;
  int end = 0;
  int size = 0;  // without quotes; 0 for an empty cell
  int field = 0;
};

std::vector<Token> split(Characters line) {
  const bool has_commas =
      std::ranges::any_of(line, [](const Character& c) { return c.code == ',' || c.code == ';'; });
  const auto ends_field = [&](char32_t code) {
    return has_commas ? code == ',' || code == ';' : code == '\t';
  };

  std::vector<Token> tokens;
  int field = 0;
  const auto close_field = [&](int at) {
    if (tokens.empty() || tokens.back().field != field) tokens.push_back({at, at, 0, field});
    ++field;
  };
  const int length = static_cast<int>(line.size());
  for (int at = 0; at < length;) {
    Token token{at, at, 0, field};
    for (; at < length && !is_separator(line[at].code); ++at)
      token.size += is_quote(line[at].code) ? 0 : 1;
    token.end = at;
    const bool is_pair_of_quotes = token.end - token.begin == 2;
    if (token.size > 0 || is_pair_of_quotes) tokens.push_back(token);
    if (at < length && ends_field(line[at].code)) close_field(at);
    ++at;
  }
  close_field(length);
  return tokens;
}

/// In `X.X,,` and in a row indented by tabs, one field holds the whole level.
void drop_padding_fields(std::vector<Token>& tokens) {
  const auto is_filled = [](const Token& token) { return token.size > 0; };
  const auto first = std::ranges::find_if(tokens, is_filled);
  int size = 0;
  for (const Token& token : tokens) {
    if (is_filled(token) && token.field != first->field) return;
    size += token.size;
  }
  if (size == 0) tokens.clear();
  if (size > 1)
    std::erase_if(tokens,
                  [field = first->field](const Token& token) { return token.field != field; });
}

/// Where a comment starts: at a `#` that opens a token and cannot be a cell.
std::size_t length_before_comment(Characters line) {
  std::size_t length = line.size();
  bool after_text = false;
  bool is_compact = false;
  for (const Token& token : split(line)) {
    if (token.size == 0) continue;
    const Characters text = line.subspan(token.begin, token.end - token.begin);
    const bool opens_with_hash = text[is_quote(text[0].code) ? 1 : 0].code == '#';
    if (opens_with_hash && after_text) {
      length = token.begin - 1;
      if (is_compact) return length;
    }
    if (token.size > 1 && after_text) return length;
    if (std::ranges::any_of(text, is_stray, &Character::code)) return length;
    is_compact = token.size > 1;
    after_text = true;
  }
  return line.size();
}

void add_cells(Row& row, Characters line, const Token& token) {
  if (token.size == 0) row.cells.push_back({Mark::empty, token.begin + 1});
  bool is_clean = true;
  for (int at = token.begin; at < token.end; ++at) {
    const auto [code, bytes] = line[at];
    row.has_slash = row.has_slash || code == '/';
    if (is_quote(code) || code == '/') continue;
    row.cells.push_back({mark_of(code), at + 1, code});
    if (!is_stray(code)) continue;
    is_clean = false;
    if (!row.fault) row.fault = {at + 1, not_a_symbol(bytes)};
  }
  if (token.size > 0) ++(token.size == 1 && is_clean ? row.lone_symbols : row.words);
}

}  // namespace

int Row::count(Mark mark) const {
  return static_cast<int>(std::ranges::count(cells, mark, &Cell::mark));
}

Row scan_row(std::string_view line) {
  std::vector<Character> characters;
  while (!line.empty() && characters.size() < longest_row) {
    characters.push_back(take_character(line));
    if (characters.back().bytes == "\xa0")
      characters.back().code = ' ';  // Windows-1252's no-break space
  }
  characters.resize(length_before_comment(characters));
  std::vector<Token> tokens = split(characters);
  drop_padding_fields(tokens);

  Row row;
  if (tokens.empty()) return row;
  row.is_spaced = tokens.size() > 1;
  row.has_fields = tokens.front().field != tokens.back().field;
  row.end_column = tokens.back().end + 1;
  for (const Token& token : tokens) add_cells(row, characters, token);
  const auto joined =
      std::ranges::find_if(tokens, [](const Token& token) { return token.size > 1; });
  if (!row.fault && row.is_spaced && joined != tokens.end()) {
    row.fault = {joined->begin + 1, "some cells are joined and some apart; write a gap as '.'"};
  }
  return row;
}

}  // namespace jenga
