#include "game/notation/tokens.hpp"

#include <algorithm>

#include "game/base/integer.hpp"
#include "game/base/limits.hpp"
#include "game/base/utf8.hpp"
#include "game/rules/sizes.hpp"

namespace jenga::notation {
namespace {

bool is_delimiter(char32_t c) { return c == ',' || c == ';' || c == '|'; }
bool is_white(char32_t c) { return c == ' ' || c == '\t' || c == '\f'; }
bool is_quote(char32_t c) { return c == '"' || c == '\'' || (c >= U'‘' && c <= U'”'); }

}  // namespace

std::vector<Token> tokenise(std::string_view line, char delimiter) {
  std::string_view delimiters = std::ranges::any_of(line, is_delimiter) ? ",;|" : "\t";
  if (delimiter != 0) delimiters = {&delimiter, 1};
  std::vector<Token> tokens;
  Token token;
  int quotes = 0;
  bool is_quoted = false;
  for (bool is_end = false; !is_end;) {
    is_end = line.empty();
    const auto [code, bytes] = is_end ? Character{' ', line} : take_character(line);
    if (is_quote(code)) {
      ++quotes;
      is_quoted = is_quoted != (code == '"' && delimiter != 0);
    } else if (!is_white(code) && !is_delimiter(code) && bytes != "\xa0") {
      // The byte A0 is the no-break space of Windows-1252.
      token.text = {token.text.empty() ? bytes.data() : token.text.data(), line.data()};
    } else {
      const bool is_field_empty =
          token.text.empty() && (tokens.empty() || tokens.back().field != token.field);
      const bool ends_field =
          is_end || (!is_quoted && delimiters.find(bytes[0]) != std::string_view::npos &&
                     (delimiter != ' ' || (line.starts_with(' ') && !is_field_empty)));
      if (token.text.empty()) token.text = bytes.substr(0, 0);
      if (!token.text.empty() || quotes == 2 || (ends_field && is_field_empty))
        tokens.push_back(token);
      token = {{}, token.field + (ends_field ? 1 : 0)};
      quotes = 0;
    }
    if (std::ssize(tokens) > limits.moves.most + limits.width.most)
      limits.moves.refuse("the line is");
  }
  return tokens;
}

std::int64_t Line::column_of(std::string_view part) const {
  std::int64_t column = 1;
  for (std::string_view rest = text; rest.data() < part.data(); ++column) take_character(rest);
  return column;
}

void Line::fail(std::int64_t column, const std::string& cause) const {
  if (key.empty()) throw InputError({number, column}, cause);
  throw InputError({number}, "in the field " + in_quotes(key) + ", " + cause);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view padding = " \t\f,;|\"'";
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

std::optional<int> number_in_label(std::string_view token) {
  if (token.empty() || !is_digit(token.front())) return std::nullopt;
  if (token.ends_with('.') || token.ends_with(':') || token.ends_with(')')) token.remove_suffix(1);
  return to_integer<int>(token);
}

bool is_error_value(std::string_view token) {
  if (!token.starts_with('#') || token.size() < 3) return false;
  if (std::ranges::any_of(token, [](char c) { return c >= 'a' && c <= 'z'; })) return false;
  return token.starts_with("#N/") || token == "#NV" ||
         (token.size() > 4 && static_cast<unsigned char>(token[1]) >= 'A' &&
          (token.ends_with('!') || token.ends_with('?')));
}

bool is_plain_comment(std::string_view text) {
  text = trimmed(text);
  return text == "#" || text.starts_with("# ") || text.starts_with("#\t");
}

void skip_comment(std::int64_t line, std::string_view comment, bool is_hash_a_block, Notes& notes) {
  if (comment.empty()) return;
  bool is_silent = is_plain_comment(comment);
  for (std::string_view rest = trimmed(comment).substr(1); is_hash_a_block && !rest.empty();) {
    if (mark_of(take_character(rest).code) != Mark::stray) is_silent = false;
  }
  if (!is_silent) notes.add_skipped(line, comment, "a comment");
}

bool is_fence(std::string_view line) {
  line = trimmed(line);
  return line.size() >= 3 && line.find_first_not_of("`~") == std::string_view::npos;
}

}  // namespace jenga::notation
