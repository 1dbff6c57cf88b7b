#include "game/notation/layout.hpp"

#include <algorithm>
#include <map>

#include "game/notation/entries.hpp"

namespace jenga::notation {
namespace {

using Mark = Cell::Mark;

/// Empty cells at each end.
struct Margins {
  int left = 0;
  int right = 0;
};

Margins margins_of(const Row& row) {
  const auto empties = [](auto begin, auto end) {
    return static_cast<int>(
        std::find_if(begin, end, [](const Cell& cell) { return cell.mark != Mark::empty; }) -
        begin);
  };
  return {empties(row.cells.begin(), row.cells.end()),
          empties(row.cells.rbegin(), row.cells.rend())};
}

Margins common(Margins a, Margins b) {
  return {std::min(a.left, b.left), std::min(a.right, b.right)};
}

/// The rows that have one width. The commonest width wins, so that an error names the odd line out.
struct Votes {
  int certain = 0;
  int doubtful = 0;
  int earliness = 0;
  auto operator<=>(const Votes&) const = default;
};

/// Whether each level has a number in front. The numbers 0 and 1 could be cells, so where there are
/// no others, only a header that starts with `level` or with an empty cell marks them as numbers.
bool has_row_numbers(std::span<const NumberedLine> lines) {
  bool is_certain = false;
  bool header_says_so = false;
  std::string first_cells;
  for (const NumberedLine& line : lines) {
    const Row whole = scan_row(line.text);
    if (whole.cells.empty()) continue;
    const Row rest = scan_row(line.text, true);
    if (whole.is_level() && !rest.number && !whole.may_be_comment()) return false;
    const bool is_one_printed_block = trimmed(line.text) == "1  X";
    is_certain =
        is_certain || is_one_printed_block || (rest.number && rest.is_level() && !whole.is_level());
    const std::string_view first = whole.pieces.front().text;
    if (!whole.fault) {
      first_cells += first.empty() ? " " : first;
    } else if (first_cells.empty()) {
      header_says_so = whole.has_fields &&
                       count_marks(whole.pieces, Mark::empty) == (first.empty() ? 1 : 0) &&
                       (first.empty() || lower_case(first) == "level");
    }
  }
  return is_certain || (header_says_so && (first_cells == "0" || first_cells == "1" ||
                                           first_cells == "01" || first_cells == "10"));
}

}  // namespace

Layout find_layout(std::span<const NumberedLine> lines) {
  std::map<int, Votes> widths;
  Layout layout{.has_row_numbers = has_row_numbers(lines)};
  bool writes_gaps = false;
  Margins header;
  Margins margins{INT32_MAX, INT32_MAX};
  for (const NumberedLine& line : lines) {
    const Row row = scan_row(line.text, layout.has_row_numbers);
    if (row.fault && widths.empty()) header = margins_of(row);
    if (!row.is_level()) continue;
    const Votes none{0, 0, -static_cast<int>(widths.size())};
    Votes& votes = widths.try_emplace(row.size(), none).first->second;
    ++(row.may_be_comment() ? votes.doubtful : votes.certain);
    if (row.may_be_comment()) continue;
    const auto has = [&](std::string_view symbol) {
      return std::ranges::count(row.cells, symbol, &Cell::text) > 0;
    };
    layout.has_hash_blocks = layout.has_hash_blocks || has("#");
    layout.has_digit_blocks = layout.has_digit_blocks || has("1");
    writes_gaps = writes_gaps || row.count(Mark::gap) > 0;
    margins = common(margins, margins_of(row));
  }
  if (widths.empty()) return layout;

  const auto& [size, votes] =
      *std::ranges::max_element(widths, {}, [](const auto& entry) { return entry.second; });
  layout.has_hash_blocks = layout.has_hash_blocks || votes.doubtful > 0;
  layout.width = size;
  if (margins.left >= size - margins.right) return layout;

  // An outer column that is empty throughout is a slot of gaps, unless gaps are written out
  // elsewhere, or the header leaves it empty too.
  if (layout.has_row_numbers) header.left = 0;
  const auto [left, right] = writes_gaps ? margins : common(margins, header);
  layout.has_empty_outer_slot = left < margins.left || right < margins.right;
  layout.left_margin = left;
  layout.right_margin = right;
  layout.width -= left + right;
  return layout;
}

Row Layout::scan(std::string_view line) const {
  Row row = scan_row(line, has_row_numbers);
  const auto [left, right] = common(margins_of(row), {left_margin, right_margin});
  for (std::vector<Cell>* cells : {&row.cells, &row.pieces}) {
    cells->resize(cells->size() - std::min<std::size_t>(right, cells->size()));
    cells->erase(cells->begin(),
                 cells->begin() + std::min<std::ptrdiff_t>(left, std::ssize(*cells)));
  }
  return row;
}

}  // namespace jenga::notation
