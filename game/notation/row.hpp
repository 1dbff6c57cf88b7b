#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jenga {

/// One line of a tower file, cut into cells. Whether it is a level, a title or a comment can depend
/// on the rest of the file, so this only records what is there.
struct Row {
  enum class Mark : std::uint8_t {
    block,
    hash,  ///< A block, or the start of a comment.
    gap,
    empty,       ///< Nothing between two separators: a gap, or a margin.
    look_alike,  ///< No symbol, but easily typed for one, like `o` or `*`.
    stray,
  };
  struct Cell {
    Mark mark = Mark::empty;
    int column = 0;
    char32_t code = 0;

    bool is_stray() const { return mark == Mark::look_alike || mark == Mark::stray; }
  };
  struct Fault {
    int column;
    std::string cause;
  };

  std::vector<Cell> cells;     ///< None for a blank line.
  std::optional<Fault> fault;  ///< The first reason why the cells are no level.
  int end_column = 1;
  int lone_symbols = 0;  ///< Symbols with a separator or an end of the line on each side.
  int words = 0;         ///< Other text between separators.
  bool has_slash = false;
  bool is_spaced = false;   ///< Whether separators stand between the cells.
  bool has_fields = false;  ///< Whether those are commas, semicolons or tabs.

  int size() const { return static_cast<int>(cells.size()); }
  int count(Mark mark) const;
  int symbols() const { return count(Mark::block) + count(Mark::hash) + count(Mark::gap); }
  int strays() const { return count(Mark::look_alike) + count(Mark::stray); }
  bool starts_with_hash() const { return !cells.empty() && cells.front().mark == Mark::hash; }

  /// `#`, `#######`, `#-----` or `# 1`: made of symbols, yet a comment where no level fits it.
  bool may_be_comment() const {
    return starts_with_hash() && !has_fields &&
           (is_spaced || count(Mark::hash) == size() || count(Mark::gap) == size() - 1);
  }
};

/// Drops a comment that follows other text. Looks no further than the widest level could reach.
Row scan_row(std::string_view line);

}  // namespace jenga
