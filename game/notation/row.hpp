#pragma once

#include <algorithm>
#include <span>

#include "game/notation/tokens.hpp"

namespace jenga::notation {

struct Cell {
  std::string_view text;  ///< An empty field has none, and is a gap.
  Mark mark = Mark::gap;
};

using Cells = std::span<const Cell>;

inline std::int64_t count(Cells cells, Mark mark) {
  return std::ranges::count(cells, mark, &Cell::mark);
}

/// How many different texts the cells have.
int kinds_of(Cells cells);

/// Dates and numbers are full of ones, so only another block says that text is part of a tower.
bool has_sure_block(Cells cells);

/// `XoX` or `1,NaN,0`: mostly symbols, with a block among them, and three signs at most.
bool is_near_level(Cells cells);

/// One line of a tower file, cut up. Whether it is a level, a title or a comment can depend on the
/// rest of the file, so this only records what is there. It points into the line.
struct Row {
  std::optional<int> number = {};  ///< The label in front.
  std::vector<Cell> tokens = {};
  std::vector<Cell> signs = {};   ///< The same, but a token that is no cell is cut up.
  std::string_view comment = {};  ///< From a `#` after the tokens to the end of the line.
  bool has_fields = false;
  bool is_word = false;  ///< Whether the first token is levels joined by `/`, even if mistyped.

  /// Cells stand apart, as in `X,.,X`, or are joined in one token, as in `X.X`.
  bool is_joined() const { return tokens.size() == 1 && tokens[0].mark == Mark::stray; }
  Cells cells() const { return is_joined() ? signs : tokens; }
  int size() const { return static_cast<int>(cells().size()); }

  bool is_blank() const { return tokens.empty() && !number; }
  bool is_text() const { return count(cells(), Mark::stray) > 0; }
  bool is_level() const { return !is_word && !is_text() && count(cells(), Mark::block) > 0; }
  bool has_error_value() const { return std::ranges::any_of(tokens, is_error_value, &Cell::text); }
  bool has_hash() const { return std::ranges::count(signs, "#", &Cell::text) > 0; }
  bool opens_with_hash() const {
    return !number && !signs.empty() && tokens[0].text.starts_with('#');
  }

  /// `#`, `# 1`, `#####` and `#----` are levels or comments, as the tower's width decides.
  bool may_be_comment() const {
    return opens_with_hash() && !has_fields &&
           (tokens.size() > 1 || kinds_of(signs) == 1 || count(signs, Mark::block) == 1);
  }
};

/// Takes the first token for a label if `is_numbered`, and if it can be one.
Row scan_row(const Line& whole, bool is_numbered);

/// Takes the first token for a label unless the line is a level with it.
Row scan_row(const Line& line);

/// Throws InputError for the first cell that is neither a block nor a gap, if there is one.
void check_cells(const Line& line, const Row& row, std::string_view advice = "");

}  // namespace jenga::notation
