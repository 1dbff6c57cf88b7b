#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/notation/notes.hpp"

// The tokeniser that towers, moves and tables share, and what a single token can be.

namespace jenga::notation {

/// Text between separators, without the quotation marks round it. It points into its line.
struct Token {
  std::string_view text;
  int field = 0;  ///< Which of a spreadsheet's columns it is in.
};

/// Cuts a line at white space, commas, semicolons and bars. The last three also end a field, as
/// tabs do in a line without them. An empty field gives an empty token.
///
/// A table names its `delimiter`. Then only that ends a field, and only outside quotation marks.
/// A space stands for any wider gap, as in the tables that the program prints.
std::vector<Token> tokenise(std::string_view line, char delimiter = 0);

/// A line of a file, or the value of a record's field.
struct Line {
  std::int64_t number = 0;
  std::string text;
  std::string_view key = {};  ///< The field's name. It is empty for a plain line.

  /// The column, from 1 and in characters, at which this part of the text begins.
  std::int64_t column_of(std::string_view part) const;
  [[noreturn]] void fail(std::int64_t column, const std::string& cause) const;
};

/// The text without the separators and quotation marks at its ends.
std::string_view trimmed(std::string_view text);

enum class Mark : std::uint8_t { block, gap, stray };

constexpr Mark mark_of(char32_t code) {
  if (code == 'X' || code == 'x' || code == '#' || code == '1' || code == U'■' || code == U'█')
    return Mark::block;
  return code == '.' || code == '-' || code == '_' || code == '0' || code == U'□' ? Mark::gap
                                                                                  : Mark::stray;
}

inline std::string not_a_symbol(std::string_view character) {
  return in_quotes(character) + " is neither a block (X) nor a gap (.)";
}

/// The number in a label such as `12`, `12.`, `12:` or `12)`.
std::optional<int> number_in_label(std::string_view token);

/// Whether the token is what a spreadsheet puts in a spoilt cell, such as `#N/A` or `#NAME?`.
bool is_error_value(std::string_view token);

/// Whether the text starts with a `#` that stands alone. Only such a comment goes without a note.
bool is_plain_comment(std::string_view text);

/// Names the comment, if there is one, unless it is plain and cannot hold a level.
void skip_comment(std::int64_t line, std::string_view comment, bool is_hash_a_block, Notes& notes);

/// Whether the line is a bare fence, as Markdown puts round a block of code.
bool is_fence(std::string_view line);

}  // namespace jenga::notation
