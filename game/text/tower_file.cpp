// Decides what each line of a tower file is. Skipping a mistyped level as a title or a comment
// would give a wrong genus in silence, so whatever is in doubt is an error.

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>

#include "game/limits.hpp"
#include "game/text/line_reader.hpp"
#include "game/text/row.hpp"
#include "game/text/word.hpp"

namespace jenga {
namespace {

using Mark = Row::Mark;

/// What the clean rows of a file have in common.
struct Layout {
  int width = 0;  // 0 if there is no clean row
  int left_margin = 0;
  int right_margin = 0;
  bool has_hash_blocks = false;
};

bool is_filled(const Row::Cell& cell) { return cell.mark != Mark::empty; }

/// `#`, `#######`, `#-----` or `# 1`: made of symbols, yet a comment where no level fits it.
bool may_be_comment(const Row& row) {
  if (!row.starts_with_hash()) return false;
  const int size = static_cast<int>(row.cells.size());
  return row.is_spaced || row.count(Mark::hash) == size || row.count(Mark::gap) == size - 1;
}

Layout survey(const std::vector<std::string>& lines) {
  struct Votes {
    int certain = 0;
    int doubtful = 0;
    int earliness = 0;
    auto operator<=>(const Votes&) const = default;
  };
  std::map<int, Votes> widths;
  Layout layout;
  bool writes_gaps = false;
  int headed_columns = 0;
  int left = INT32_MAX;
  int right = INT32_MAX;
  for (const std::string& line : lines) {
    const Row row = scan_row(line);
    if (row.fault && widths.empty()) headed_columns = row.filled_fields;
    if (row.fault || row.has_slash || row.symbols() == row.count(Mark::gap)) continue;
    const auto& cells = row.cells;
    const Votes none{0, 0, -static_cast<int>(widths.size())};
    Votes& votes = widths.try_emplace(static_cast<int>(cells.size()), none).first->second;
    ++(may_be_comment(row) ? votes.doubtful : votes.certain);
    if (cells.size() == 1 && row.starts_with_hash()) continue;
    layout.has_hash_blocks =
        layout.has_hash_blocks || (!may_be_comment(row) && row.count(Mark::hash) > 0);
    writes_gaps = writes_gaps || row.count(Mark::gap) > 0;
    left = std::min(left, static_cast<int>(std::find_if(cells.begin(), cells.end(), is_filled) -
                                           cells.begin()));
    right = std::min(right, static_cast<int>(std::find_if(cells.rbegin(), cells.rend(), is_filled) -
                                             cells.rbegin()));
  }
  if (widths.empty()) return layout;

  const auto& [size, votes] =
      *std::ranges::max_element(widths, {}, [](const auto& entry) { return entry.second; });
  layout.has_hash_blocks = layout.has_hash_blocks || votes.doubtful > 0;
  // Where gaps are written out, a column that is empty throughout is a margin and not a slot.
  if (writes_gaps && left + right < size) {
    layout.left_margin = left;
    layout.right_margin = right;
  } else if (headed_columns > 1 && headed_columns < size && headed_columns + right >= size) {
    // And so is one past the end of the header.
    layout.right_margin = size - headed_columns;
  }
  layout.width = size - layout.left_margin - layout.right_margin;
  return layout;
}

void trim_margins(Row& row, const Layout& layout) {
  auto& cells = row.cells;
  for (int i = 0; i < layout.right_margin && !cells.empty() && !is_filled(cells.back()); ++i)
    cells.pop_back();
  const auto filled = std::ranges::find_if(cells, is_filled);
  cells.erase(cells.begin(),
              cells.begin() + std::min<std::ptrdiff_t>(layout.left_margin, filled - cells.begin()));
}

/// `1,2,3` or `0 1 2` above the columns.
bool numbers_the_columns(const std::string& line) {
  std::string digits = line;
  std::erase_if(digits, [](char c) {
    return std::string_view(" \t,;\"'").find(c) != std::string_view::npos;
  });
  std::string expected = digits.starts_with('0') ? "0" : "";
  for (int number = 1; expected.size() < digits.size(); ++number)
    expected += std::to_string(number);
  return digits == expected;
}

/// As in `1,#N/A,0`: a row of cells, of which a few are spoilt.
bool is_mostly_cells(const Row& row) {
  return row.words > 0 && row.lone_symbols > 0 &&
         row.lone_symbols + row.count(Mark::empty) > row.words;
}

/// For a row with a fault: whether it was more likely meant as a level than as text.
bool is_nearly_level(const Row& row, int width) {
  const int symbols = row.symbols();
  const int strays = row.strays();
  const bool fits = std::ssize(row.cells) == width;
  const bool is_mostly_symbols =
      symbols + row.count(Mark::empty) >= strays && (symbols > 0 || fits);
  const bool has_few_strays = strays <= std::max(1, symbols / 4);
  const bool is_labelled_level =
      width > 1 && std::max(row.symbols_at_start, row.symbols_at_end) >= width;
  return (is_mostly_symbols && (has_few_strays || fits)) || is_labelled_level ||
         is_mostly_cells(row) || (fits && row.count(Mark::stray) == 0);
}

bool is_comment(const Row& row, const Layout& layout) {
  if (!row.starts_with_hash()) return false;
  const int size = static_cast<int>(row.cells.size());
  const bool hash_is_apart =
      size > 1 && row.cells[1].column > row.cells[0].column + 1 && row.is_spaced;
  if (row.fault && hash_is_apart) {
    // `# X.X` is a level put aside, and `# . o` a level mistyped.
    const bool is_spaced_level =
        row.strays() > 0 && row.symbols() > row.strays() && size == layout.width;
    return !(layout.has_hash_blocks && is_spaced_level);
  }
  if (row.fault && is_mostly_cells(row)) return false;
  if (row.fault)
    return row.symbols() <= row.count(Mark::stray) || !is_nearly_level(row, layout.width);
  if (row.has_slash) return false;
  if (size == layout.width) return false;
  return size == 1 || (may_be_comment(row) && (!layout.has_hash_blocks || size > 2 * layout.width));
}

bool is_heading(const std::string& line, const Row& row, const Layout& layout) {
  if (row.fault) return numbers_the_columns(line) || !is_nearly_level(row, layout.width);
  const bool underlines =
      line.find("---") != std::string::npos || line.find("___") != std::string::npos;
  return row.count(Mark::gap) == row.symbols() &&
         (underlines || layout.width == 0 || std::ssize(row.cells) == layout.width);
}

Level to_level(const Row& row, int width, std::int64_t line) {
  if (row.fault) fail_at(line, row.fault->column, row.fault->cause);
  if (const auto size = std::ssize(row.cells); size != width) {
    fail_at(line, size > width ? row.cells[width].column : row.end_column,
            fmt::format("this level has width {}, but the tower has width {}", size, width));
  }
  Level level(width);
  for (int slot = 1; slot <= width; ++slot) {
    const Mark mark = row.cells[slot - 1].mark;
    level.set(slot, mark == Mark::block || mark == Mark::hash);
  }
  if (level.is_empty()) fail_at(line, row.cells.front().column, "this level is empty");
  return level;
}

std::optional<Tower> word_on(const std::string& line, std::int64_t number) {
  try {
    return parse_word_line(line);
  } catch (const InputError& error) {
    throw InputError(fmt::format("line {}, {}", number, error.what()));
  }
}

std::vector<std::string> read_lines(std::istream& in) {
  LineReader reader(in);
  std::vector<std::string> lines;
  for (std::string line; reader.next(line);) {
    if (reader.number() > limits::file_lines.most) limits::file_lines.refuse("the file is");
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace

Tower read_tower(std::istream& in) {
  const std::vector<std::string> lines = read_lines(in);
  const Layout layout = survey(lines);

  std::vector<Level> levels;
  std::optional<Tower> word;
  std::optional<std::pair<std::int64_t, Row::Fault>> first_skipped;
  std::int64_t number = 0;
  for (const std::string& line : lines) {
    ++number;
    Row row = scan_row(line);
    trim_margins(row, layout);
    if (row.cells.empty() || is_comment(row, layout)) continue;
    const bool is_above_tower = levels.empty() && !word;
    if (is_above_tower && is_heading(line, row, layout)) {
      if (row.fault && !first_skipped) first_skipped = {number, *row.fault};
    } else if (is_above_tower && row.has_slash) {
      word = word_on(line, number);
    } else if (word || (row.has_slash && !row.fault)) {
      fail_at(number, row.cells.front().column,
              "a word must be alone in a tower file; `genus --each` reads one word a line");
    } else {
      levels.push_back(to_level(row, layout.width, number));
      check_tower_size(layout.width, std::ssize(levels));
    }
  }

  if (word) return std::move(*word);
  if (levels.empty() && first_skipped) {
    fail_at(first_skipped->first, first_skipped->second.column, first_skipped->second.cause);
  }
  if (levels.empty()) throw InputError("there is no level with a block in it");
  std::ranges::reverse(levels);
  return Tower(std::move(levels));
}

}  // namespace jenga
