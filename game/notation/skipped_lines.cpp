#include "game/notation/skipped_lines.hpp"

#include <algorithm>
#include <set>

#include "game/notation/symbols.hpp"

namespace jenga::notation {
namespace {

using Mark = Cell::Mark;
using Cells = std::span<const Cell>;

bool is_stray(const Cell& cell) { return cell.mark == Mark::stray; }

/// Dates and numbers are full of ones, so a one says little about what a line is.
bool is_sure_block(const Cell& cell) { return cell.mark == Mark::block && cell.text != "1"; }

int symbols_in(Cells cells) {
  return count_marks(cells, Mark::block) + count_marks(cells, Mark::gap);
}

bool is_mostly_symbols(Cells cells) {
  return symbols_in(cells) > 0 && 2 * count_marks(cells, Mark::stray) < std::ssize(cells);
}

int signs_in(Cells cells) {
  std::set<std::string_view> signs;
  for (const Cell& cell : cells) signs.insert(cell.text);
  return static_cast<int>(signs.size());
}

/// `cc.` or `yes,no,yes`: a level has two signs at most, whichever they are.
bool is_level_in_other_signs(Cells cells, int width) {
  return std::ssize(cells) == width && signs_in(cells) <= std::min(2, width - 1);
}

/// `XoX`, `1,NaN,0` or `X.X (top)`: a level with a slip in it, or with text after it.
bool is_nearly_level(const Row& row, int width) {
  const int strays = row.count(Mark::stray);
  const auto first_stray = std::ranges::find_if(row.cells, is_stray);
  const bool opens_with_level = width > 1 && first_stray - row.cells.begin() == width &&
                                count_marks({row.cells.begin(), first_stray}, Mark::block) > 0;
  const bool has_few_slips = row.size() == width || signs_in(row.cells) <= 2 ||
                             strays <= std::max(1, symbols_in(row.cells) / 4);
  return (symbols_in(row.cells) > 0 && 2 * strays <= row.size() && has_few_slips) ||
         is_mostly_symbols(row.pieces) || opens_with_level ||
         is_level_in_other_signs(row.cells, width);
}

/// `top: X.X`: a whole level somewhere among other text.
template <class IsBlock>
bool holds_a_level(const Row& row, int width, IsBlock is_block) {
  int run = 0;
  bool has_block = false;
  for (const Cell& cell : row.cells) {
    run = is_stray(cell) ? 0 : run + 1;
    has_block = run > 0 && (has_block || is_block(cell));
    if (width > 1 && run >= width && has_block) return true;
  }
  return false;
}

/// `1,2,3` or `0 1 2` above the columns.
bool numbers_the_columns(const Row& row) {
  std::string digits;
  for (const Cell& cell : row.cells) digits += cell.text;
  std::string expected = digits.starts_with('0') ? "0" : "";
  for (int number = 1; expected.size() < digits.size(); ++number)
    expected += std::to_string(number);
  return digits == expected;
}

/// Of a line whose `#` stands alone: whether it also fills the place of a level, as `# . o` does.
bool fills_a_level(const Row& row, int width) {
  const int length = row.end_column - row.cells.front().column;
  return (is_mostly_symbols(row.cells) && row.size() == width) ||
         (row.has_fields && is_mostly_symbols(row.pieces) && std::ssize(row.pieces) == width) ||
         (std::ranges::count(row.cells, "#", &Cell::text) == row.size() && length == width);
}

}  // namespace

bool skip_comment(const NumberedLine& line, const Row& row, const Layout& layout, Notes& notes) {
  if (!row.starts_with_hash() || row.number) return false;
  const std::string_view opener = row.pieces.front().text;
  const bool stands_alone = opener == "#";
  if (row.has_error_value() && (!stands_alone || row.has_fields)) return false;

  bool is_plain = stands_alone;
  if (!row.fault) {
    const bool is_too_wide = row.size() > 2 * layout.width;
    if (row.has_slash || row.size() == layout.width || !row.may_be_comment()) return false;
    if (layout.has_hash_blocks && row.size() > 1 && !is_too_wide) return false;
  } else if (stands_alone) {
    is_plain = !fills_a_level(row, layout.width);
    if (!is_plain && layout.has_hash_blocks) return false;
  } else if (layout.has_hash_blocks || opener.find_first_not_of('#') != std::string_view::npos) {
    const bool is_short_remark = row.size() <= 3 && symbols_in(row.cells) == 1 &&
                                 !(layout.has_hash_blocks && row.size() == layout.width);
    if (!is_short_remark && is_nearly_level(row, layout.width)) return false;
  }
  // A row ends at a second `#`, so of `# #.#` it holds only the first.
  const bool is_like_level = row.size() > 1
                                 ? is_mostly_symbols(row.cells) || is_mostly_symbols(row.pieces)
                                 : scan_row(line.text.substr(line.text.find('#') + 1)).is_level();
  if (!is_plain || (layout.has_hash_blocks && is_like_level))
    notes.add_skipped(line.number, line.text, "a comment");
  return true;
}

bool skip_title(const NumberedLine& line, const Row& row, const Layout& layout, Notes& notes) {
  const int width = layout.width;
  if (!row.fault) {
    if (row.count(Mark::block) > 0) return false;
    notes.add_skipped(line.number, line.text, "a row with no block, above the top");
    return true;
  }
  if (!numbers_the_columns(scan_row(line.text))) {
    const bool is_numbered_level = row.number && row.size() == width;
    if (is_numbered_level || row.has_error_value() || is_nearly_level(row, width) ||
        holds_a_level(row, width, is_sure_block))
      return false;
    const auto is_digit_level = [&](const Cell& piece) {
      return layout.has_digit_blocks && std::ssize(piece.text) == width && width > 1 &&
             piece.text.find_first_not_of("01") == std::string_view::npos;
    };
    const bool has_rules = !row.has_fields && row.count(Mark::gap) > 0;  // as in `--- Ring ---`
    if ((!has_rules && is_level_in_other_signs(row.pieces, width)) ||
        std::ranges::any_of(row.pieces, is_digit_level)) {
      const std::string cause = in_quotes(line.text) + " may be the top level, and not a title";
      notes.add(line.number, cause + ", but was skipped");
      notes.doubt(line.number, cause);
      return true;
    }
  }
  notes.add_skipped(line.number, line.text, "a title");
  return true;
}

bool could_be_tower(std::string_view line) {
  const Row row = scan_row(line, true);
  const bool is_alone = row.pieces.size() == 1 && !row.number;
  const auto is_word = [](const Cell& piece) {
    const Row word = scan_row(piece.text);
    return word.has_slash && is_mostly_symbols(word.cells) &&
           std::ranges::any_of(word.cells, is_sure_block);
  };
  return row.has_error_value() || std::ranges::any_of(row.pieces, is_word) ||
         (is_alone && row.has_slash && signs_in(row.cells) <= 3) ||
         (is_mostly_symbols(row.cells) &&
          (is_alone ? row.count(Mark::block) > 0 : std::ranges::any_of(row.cells, is_sure_block)));
}

}  // namespace jenga::notation
