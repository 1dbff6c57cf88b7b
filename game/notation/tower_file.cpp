#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>

#include "game/base/limit.hpp"
#include "game/base/line_reader.hpp"
#include "game/notation/skipped_lines.hpp"
#include "game/rules/sizes.hpp"

namespace jenga {

namespace limits {
constexpr Limit file_lines{"file_lines", 5'000'000, "lines in a tower file"};
}  // namespace limits

namespace {

using Mark = Row::Mark;

Level to_level(const Row& row, int width, std::int64_t line) {
  if (row.fault) fail_at(line, row.fault->column, row.fault->cause);
  if (const auto size = row.size(); size != width) {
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
    throw InputError({number, error.place.column}, error.cause());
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
  const Layout layout = find_layout(lines);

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
      fail_at(number, row.cells.front().column, "a word must be alone in a tower file");
    } else {
      if (is_above_tower && row.fault) row.fault->cause += " (put '# ' before a title)";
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
