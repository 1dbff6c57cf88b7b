#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace jenga::notation {

struct Cell {
  enum class Mark : std::uint8_t {
    block,
    gap,
    empty,  ///< Nothing between two separators: a gap, or a margin.
    stray,
  };
  Mark mark = Mark::empty;
  int column = 0;
  std::string_view text = {};
};

int count_marks(std::span<const Cell> cells, Cell::Mark mark);

/// One line of a tower file, cut into cells, which point into the line. Whether it is a level, a
/// title or a comment can depend on the rest of the file, so this only records what is there.
struct Row {
  struct Fault {
    int column;
    std::string cause;
  };

  std::vector<Cell> cells;     ///< One for each character or empty field; none for a blank line.
  std::vector<Cell> pieces;    ///< One for each stretch between separators.
  std::optional<int> number;   ///< The number in front of the cells, if one was looked for.
  std::optional<Fault> fault;  ///< The first reason why the cells are no level.
  int end_column = 1;
  bool has_slash = false;
  bool has_fields = false;  ///< Whether commas, semicolons, bars or tabs stand between the cells.

  int size() const { return static_cast<int>(cells.size()); }
  int count(Cell::Mark mark) const { return count_marks(cells, mark); }
  bool is_level() const { return !fault && !has_slash && count(Cell::Mark::block) > 0; }
  bool starts_with_hash() const { return !cells.empty() && cells.front().text == "#"; }
  bool has_error_value() const;

  /// Whether the row, though made of symbols, is like `#`, `#######`, `#-----` or `# 1`. Those are
  /// comments unless they have the tower's width.
  bool may_be_comment() const;
};

/// Drops a comment that follows other text. Looks no further than the widest level could reach.
Row scan_row(std::string_view line, bool look_for_number = false);

}  // namespace jenga::notation
