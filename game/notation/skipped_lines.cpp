#include "game/notation/skipped_lines.hpp"

#include <algorithm>
#include <set>

namespace jenga {
namespace {

using Mark = Row::Mark;

/// `1,2,3` or `0 1 2` above the columns.
bool numbers_the_columns(const Row& row) {
  std::string digits;
  for (const Row::Cell& cell : row.cells) {
    if (cell.mark != Mark::empty) digits += cell.code < 0x80 ? static_cast<char>(cell.code) : '?';
  }
  std::string expected = digits.starts_with('0') ? "0" : "";
  for (int number = 1; expected.size() < digits.size(); ++number)
    expected += std::to_string(number);
  return digits == expected;
}

/// `1,#N/A,0`: a row of cells, of which a few are spoilt.
bool is_mostly_cells(const Row& row) {
  return row.words > 0 && row.lone_symbols > 0 &&
         row.lone_symbols + row.count(Mark::empty) > row.words;
}

/// `top: X.X` or `101 (top)`: a whole level, with other text beside it.
bool holds_a_level(const Row& row, int width) {
  for (auto begin = row.cells.begin(); width > 1 && begin != row.cells.end();) {
    const auto end =
        std::find_if(begin, row.cells.end(), [](const Row::Cell& cell) { return cell.is_stray(); });
    const auto is_block = [](const Row::Cell& cell) {
      return cell.mark == Mark::block || cell.mark == Mark::hash;
    };
    // Dates and numbers are full of ones, so those count only in a level that opens the line.
    const bool opens_line = begin == row.cells.begin() && end - begin == width;
    if (end - begin >= width && std::any_of(begin, end, [&](const Row::Cell& cell) {
          return is_block(cell) && (opens_line || cell.code != '1');
        })) {
      return true;
    }
    begin = end == row.cells.end() ? end : end + 1;
  }
  return false;
}

/// `cc.` or `▪▪▪`: as wide as a level, and like one made of two signs, only the wrong ones.
bool is_level_in_other_signs(const Row& row, int width) {
  std::set<char32_t> signs;
  for (const Row::Cell& cell : row.cells) signs.insert(cell.code);
  return row.size() == width && std::ssize(signs) <= std::min(2, width - 1);
}

/// For a row with a fault: whether it was more likely meant as a level than as text.
bool is_nearly_level(const Row& row, int width) {
  const int symbols = row.symbols();
  const int strays = row.strays();
  const bool fits = row.size() == width;
  const bool is_mostly_symbols =
      symbols + row.count(Mark::empty) >= strays && (symbols > 0 || fits);
  const bool has_few_strays = strays <= std::max(1, symbols / 4);
  return (is_mostly_symbols && (has_few_strays || fits)) || (fits && row.count(Mark::stray) == 0) ||
         is_mostly_cells(row) || holds_a_level(row, width) || is_level_in_other_signs(row, width);
}

/// Of a row that starts with a hash, and has a fault.
bool is_text_after_hash(const Row& row, const Layout& layout) {
  const auto first_stray = std::ranges::find_if(row.cells, &Row::Cell::is_stray);
  const bool hash_is_apart =
      row.size() > 1 && row.is_spaced && row.cells[1].column > row.cells[0].column + 1;
  if (hash_is_apart) {
    // `# X.X` is a level put aside, but where blocks are hashes, `# . o` and `# .#` are mistyped
    // ones.
    return !(layout.has_hash_blocks && row.size() == layout.width && row.symbols() > row.strays());
  }
  // `#.# hole` is a level with a remark, but `### Title` is a comment unless blocks are hashes.
  const bool opens_with_level = layout.width > 1 && first_stray - row.cells.begin() == layout.width;
  const bool opens_with_rule =
      std::all_of(row.cells.begin(), first_stray,
                  [](const Row::Cell& cell) { return cell.mark == Mark::hash; });
  if (opens_with_rule && first_stray - row.cells.begin() > 1 && !layout.has_hash_blocks)
    return true;
  if (opens_with_level || is_mostly_cells(row)) return false;
  return row.symbols() <= row.count(Mark::stray) || !is_nearly_level(row, layout.width);
}

}  // namespace

bool is_comment(const Row& row, const Layout& layout) {
  if (!row.starts_with_hash()) return false;
  if (row.fault) return is_text_after_hash(row, layout);
  if (row.has_slash || row.size() == layout.width) return false;
  return row.size() == 1 ||
         (row.may_be_comment() && (!layout.has_hash_blocks || row.size() > 2 * layout.width));
}

bool is_heading(const std::string& line, const Row& row, const Layout& layout) {
  if (row.fault) return numbers_the_columns(row) || !is_nearly_level(row, layout.width);
  const bool underlines =
      line.find("---") != std::string::npos || line.find("___") != std::string::npos;
  return row.count(Mark::gap) == row.symbols() &&
         (underlines || layout.width == 0 || row.size() == layout.width);
}

}  // namespace jenga
