#include "game/notation/row.hpp"

#include "game/base/integer.hpp"
#include "game/base/limits.hpp"
#include "game/base/utf8.hpp"
#include "game/rules/sizes.hpp"

namespace jenga::notation {
namespace {

bool is_filled(const Token& token) { return !token.text.empty(); }

/// A cell is one symbol, or a truth value, or 1 or 0 as pandas and NumPy write them.
Mark mark_of_token(std::string_view token) {
  if (token.empty()) return Mark::gap;
  std::string_view rest = token;
  const Mark first = mark_of(take_character(rest).code);
  if (rest.empty()) return first;
  if (rest.ends_with("e+00") || rest.ends_with("E+00")) rest.remove_suffix(4);
  if (is_digit(token[0]) && rest.starts_with(".0") && rest.find_last_not_of('0') == 0) return first;
  const std::string word = lower_case(token.substr(0, 6));
  if (word == "true") return Mark::block;
  return word == "false" ? Mark::gap : Mark::stray;
}

/// A comment starts at the last `#` before any text that cannot be a cell, but not at the first
/// token. So `# . # # top` has three cells, and `X.X # top` has its comment too.
const char* start_of_comment(std::span<const Token> tokens) {
  const char* start = nullptr;
  int filled = 0;
  bool has_stray = false;
  for (const Token& token : tokens) {
    if (!is_filled(token)) continue;
    if (is_error_value(token.text)) break;
    has_stray = has_stray || mark_of_token(token.text) == Mark::stray;
    if (++filled > 1 && token.text.starts_with('#')) start = token.text.data();
    if (filled > 1 && has_stray) return start;
  }
  return nullptr;
}

bool is_mostly_symbols(Cells cells) {
  return count(cells, Mark::block) > 0 && 2 * count(cells, Mark::stray) < std::ssize(cells);
}

void add_token(Row& row, std::string_view text) {
  const Cell& token = row.tokens.emplace_back(Cell{text, mark_of_token(text)});
  const bool is_first = row.signs.empty();
  if (token.mark != Mark::stray) {
    if (!text.empty()) row.signs.push_back(token);
    return;
  }
  // What lies beyond twice the greatest width cannot make a line a level.
  while (!text.empty() && std::ssize(row.signs) < 2 * limits.width.most) {
    const auto [code, bytes] = take_character(text);
    if (code != '/' || token.text == "/") row.signs.push_back({bytes, mark_of(code)});
  }
  if (!is_first || token.text.find('/') == std::string_view::npos) return;
  row.is_word = is_mostly_symbols(row.signs) &&
                (has_sure_block(row.signs) || count(row.signs, Mark::stray) <= 1);
}

}  // namespace

bool has_sure_block(Cells cells) {
  return std::ranges::any_of(
      cells, [](const Cell& cell) { return cell.mark == Mark::block && cell.text[0] != '1'; });
}

int kinds_of(Cells cells) {
  std::set<std::string_view> kinds;
  for (const Cell& cell : cells) kinds.insert(cell.text);
  return static_cast<int>(kinds.size());
}

bool is_near_level(Cells cells) { return is_mostly_symbols(cells) && kinds_of(cells) <= 3; }

Row scan_row(const Line& whole, bool is_numbered) {
  std::string_view line = whole.text;
  Row row;
  if (is_fence(line) || trimmed(line) == "tower") return row;
  // Lists of words as the program writes them are long, and need no closer look.
  const auto is_plain = [](char c) { return c == 'X' || c == '.' || c == '/'; };
  if (line.find("/X") != std::string_view::npos && std::ranges::all_of(line, is_plain))
    return {.tokens = {{line, Mark::stray}}, .is_word = true};
  // This is how pandas heads two columns, though it could pass for a level.
  if (whole.number == 1 && line == ",0,1")
    return {.tokens = {{line.substr(0, 0)}, {line, Mark::stray}}, .has_fields = true};
  // The bars at the ends of a row of Markdown enclose no cells.
  if (const std::size_t first = line.find_first_not_of(" \t");
      first != std::string_view::npos && line[first] == '|') {
    line = line.substr(first + 1, line.find_last_not_of(" \t") - first);
    if (line.ends_with('|')) line.remove_suffix(1);
  }
  const auto after_label = [&](std::string_view text) {
    std::vector<Token> tokens = tokenise(text);
    const auto first = std::ranges::find_if(tokens, is_filled);
    row.number =
        is_numbered && tokens.end() - first > 1 ? number_in_label(first->text) : std::nullopt;
    if (row.number) tokens.erase(tokens.begin(), first + 1);
    return tokens;
  };
  std::vector<Token> tokens = after_label(line);
  // In `## ##` the spaces were meant as gaps, and no comment follows them.
  if (const char* const start = start_of_comment(tokens);
      start != nullptr && line.find_first_not_of("# ") != std::string_view::npos) {
    row.comment = line.substr(start - line.data());
    // The separator before the comment goes with it, and so does an opening quotation mark.
    tokens = after_label({line.data(), start - (start[-1] == '"' ? 2 : 1)});
  }
  const auto first = std::ranges::find_if(tokens, is_filled);
  if (first == tokens.end()) return row;
  // In `X.X,,` and in a row indented by tabs, one field holds the whole level.
  const Token last = *std::find_if(tokens.rbegin(), tokens.rend(), is_filled);
  const bool is_one_cell = first->text.data() == last.text.data() &&
                           (last.text.size() == 1 || mark_of_token(last.text) != Mark::stray);
  if (first->field == last.field && !is_one_cell)
    std::erase_if(tokens, [&](const Token& token) { return token.field != last.field; });
  row.has_fields = tokens.front().field != tokens.back().field;
  for (const Token& token : tokens) add_token(row, token.text);
  return row;
}

Row scan_row(const Line& line) {
  Row rest = scan_row(line, true);
  // The program prints the smallest tower with two spaces, which is no level of two cells.
  if (!rest.number || trimmed(line.text) == "1  X") return rest;
  Row whole = scan_row(line, false);
  // `1  #.#` is a label and a level, but `101  #1` is a level and a comment.
  const bool is_hash_level =
      whole.comment.size() > 1 && whole.comment.find_first_not_of("#. ") == std::string::npos;
  return whole.is_level() && !is_hash_level ? whole : rest;
}

void check_cells(const Line& line, const Row& row, std::string_view advice) {
  const auto fail_at = [&](const Cell& cell, const std::string& cause) {
    line.fail(line.column_of(cell.text), cause);
  };
  if (!row.is_text()) return;
  for (const Cell& token : row.tokens) {
    if (is_error_value(token.text))
      fail_at(token, in_quotes(token.text) + " is a spreadsheet's error value");
  }
  for (const Cell& sign : row.signs) {
    if (sign.mark == Mark::stray) fail_at(sign, not_a_symbol(sign.text).append(advice));
  }
  fail_at(*std::ranges::find(row.tokens, Mark::stray, &Cell::mark),
          "some cells are joined and some apart; write a gap as '.'");
}

}  // namespace jenga::notation
