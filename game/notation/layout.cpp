#include "game/notation/layout.hpp"

#include <algorithm>
#include <map>

namespace jenga {
namespace {

using Mark = Row::Mark;

/// Empty cells at each end.
struct Margins {
  int left = 0;
  int right = 0;
};

Margins margins_of(const Row& row) {
  const auto empties = [](auto begin, auto end) {
    return static_cast<int>(
        std::find_if(begin, end, [](const Row::Cell& cell) { return cell.mark != Mark::empty; }) -
        begin);
  };
  return {empties(row.cells.begin(), row.cells.end()),
          empties(row.cells.rbegin(), row.cells.rend())};
}

Margins common(Margins a, Margins b) {
  return {std::min(a.left, b.left), std::min(a.right, b.right)};
}

/// For one width. The commonest wins, so that an error names the odd line out.
struct Votes {
  int certain = 0;
  int doubtful = 0;
  int earliness = 0;
  auto operator<=>(const Votes&) const = default;
};

}  // namespace

Layout find_layout(const std::vector<std::string>& lines) {
  std::map<int, Votes> widths;
  Layout layout;
  bool writes_gaps = false;
  Margins header;
  Margins margins{INT32_MAX, INT32_MAX};
  for (const std::string& line : lines) {
    const Row row = scan_row(line);
    if (row.fault && widths.empty()) header = margins_of(row);
    if (row.fault || row.has_slash || row.symbols() == row.count(Mark::gap)) continue;
    const Votes none{0, 0, -static_cast<int>(widths.size())};
    Votes& votes = widths.try_emplace(row.size(), none).first->second;
    ++(row.may_be_comment() ? votes.doubtful : votes.certain);
    if (row.size() == 1 && row.starts_with_hash()) continue;
    layout.has_hash_blocks =
        layout.has_hash_blocks || (!row.may_be_comment() && row.count(Mark::hash) > 0);
    writes_gaps = writes_gaps || row.count(Mark::gap) > 0;
    margins = common(margins, margins_of(row));
  }
  if (widths.empty()) return layout;

  const auto& [size, votes] =
      *std::ranges::max_element(widths, {}, [](const auto& entry) { return entry.second; });
  layout.has_hash_blocks = layout.has_hash_blocks || votes.doubtful > 0;
  // An outer column that is empty throughout is a slot of gaps, unless gaps are written out
  // elsewhere, or the header leaves it empty too.
  if (!writes_gaps) margins = common(margins, header);
  if (margins.left + margins.right < size) {
    layout.left_margin = margins.left;
    layout.right_margin = margins.right;
  }
  layout.width = size - layout.left_margin - layout.right_margin;
  return layout;
}

void trim_margins(Row& row, const Layout& layout) {
  const auto [left, right] = common(margins_of(row), {layout.left_margin, layout.right_margin});
  row.cells.resize(row.size() - right);
  row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(left, row.size()));
}

}  // namespace jenga
