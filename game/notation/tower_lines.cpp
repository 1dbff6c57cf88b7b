#include "game/notation/tower_lines.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "game/base/line_reader.hpp"
#include "game/notation/entries.hpp"
#include "game/notation/skipped_lines.hpp"
#include "game/notation/symbols.hpp"
#include "game/rules/sizes.hpp"

namespace jenga::notation {
namespace {

using Mark = Cell::Mark;

/// Gathers the levels, top first, and notes whatever about them could be read in another way.
class LevelList {
 public:
  LevelList(const Layout& layout, Notes& notes) : layout_(layout), notes_(notes) {}

  bool is_empty() const { return levels_.empty(); }

  /// Returns whether the line is blank, a comment, a fence, or the header of a column of words.
  bool pass_over(const NumberedLine& line, const Row& row) {
    if (is_fence(line.text) || (is_empty() && trimmed(line.text) == "tower")) return true;
    const bool is_blank = row.cells.empty() && !row.number;
    if (!is_blank && !skip_comment(line, row, layout_, notes_)) return false;
    (is_blank ? has_passed_blank_ : has_passed_comment_) = !is_empty();
    return true;
  }

  void add(const Row& row, std::int64_t line) {
    if (row.fault) fail_at(line, row.fault->column, row.fault->cause);
    if (row.count(Mark::block) == 0)
      fail_at(line, row.cells.empty() ? 1 : row.cells.front().column, "this level is empty");
    const int width = layout_.width;
    if (const int size = row.size(); size != width) {
      fail_at(line, size > width ? row.cells[width].column : row.end_column,
              fmt::format("this level has width {}, but the tower has width {}", size, width));
    }
    check_tower_size(width, std::ssize(levels_) + 1);
    if (layout_.has_row_numbers) follow_number(row.number, line);
    if (!layout_.has_row_numbers) note_break(line);
    note_symbols(row, line);
    follow_spaces(row, line);
    Level& level = levels_.emplace_back(width);
    for (int slot = 1; slot <= width; ++slot)
      level.set(slot, row.cells[slot - 1].mark == Mark::block);
    if (levels_.size() == 1) first_line_ = line;
    last_line_ = line;
  }

  Tower finish() {
    if (step_ <= 0 && number_ > 1) {
      throw InputError({.line = last_line_},
                       fmt::format("the rows are numbered, but none follows number {}", number_));
    }
    if (layout_.has_row_numbers && layout_.has_digit_blocks)
      notes_.add(first_line_, "the first column was read as the rows' numbers, and not as a slot");
    if (step_ > 0)
      notes_.add(first_line_, "the rows' numbers rise, but this row was read as the top");
    if (layout_.has_empty_outer_slot) {
      notes_.add(first_line_,
                 fmt::format("an outer column is empty throughout, and was read as a slot, "
                             "which makes the width {}",
                             layout_.width));
    }
    if (first_spaced_ && gap_.line == 0)
      notes_.add(*first_spaced_, "spaces were not read as gaps; write a gap as '.'");
    if (hash_rule_ && has_other_blocks_ && !has_hash_level_)
      notes_.doubt(*hash_rule_, "this line of hashes may be a level or a rule");
    std::ranges::reverse(levels_);
    return Tower(std::move(levels_));
  }

 private:
  /// The numbers fall or rise by one, so that no level can be missing.
  void follow_number(std::optional<int> number, std::int64_t line) {
    if (!number)
      throw InputError({.line = line}, "the other rows are numbered, but this one is not");
    const std::int64_t step = std::int64_t{*number} - number_;
    if (levels_.size() == 1) step_ = step > 0 ? 1 : -1;
    if (!is_empty() && step != step_) {
      throw InputError(
          {.line = line},
          fmt::format("the first column numbers the rows, but {} follows {}", *number, number_));
    }
    number_ = *number;
  }

  void note_break(std::int64_t line) {
    const bool has_blank = std::exchange(has_passed_blank_, false);
    const bool has_comment = std::exchange(has_passed_comment_, false);
    if (has_blank && has_comment) notes_.doubt(line, "a second tower may start here");
    if ((has_blank || has_comment) && !std::exchange(has_noted_break_, true))
      notes_.add(line, "the levels go on here after a break, and were all read as one tower");
  }

  /// Where no gap is written out, a space between blocks or an uneven indent may be meant as one.
  void follow_spaces(const Row& row, std::int64_t line) {
    if (row.has_fields || first_spaced_) return;
    const int indent = row.number ? 0 : row.cells.front().column;
    if (is_empty()) indent_ = indent;
    if (row.pieces.size() > 1 || indent != indent_) first_spaced_ = line;
  }

  void note_symbols(const Row& row, std::int64_t line) {
    const auto hashes = std::ranges::count(row.cells, "#", &Cell::text);
    if (hashes == row.size() && !hash_rule_) hash_rule_ = line;
    has_hash_level_ = has_hash_level_ || (hashes > 0 && hashes < row.size());
    has_other_blocks_ = has_other_blocks_ || hashes == 0;
    for (const Cell& cell : row.cells) {
      const bool is_block = cell.mark == Mark::block;
      Symbol& first = is_block ? block_ : gap_;
      if (first.line == 0) first = {cell.text, line};
      if (cell.text == first.text || first.is_noted ||
          lower_case(cell.text) == lower_case(first.text))
        continue;
      first.is_noted = true;
      const auto name = [](std::string_view text) {
        return text.empty() ? "an empty cell" : in_quotes(text);
      };
      notes_.add(
          line,
          fmt::format("the notation is mixed: {} here and {} on line {} were both read as {}",
                      name(cell.text), name(first.text), first.line, is_block ? "blocks" : "gaps"));
    }
  }

  /// How a block or a gap was first written.
  struct Symbol {
    std::string_view text;
    std::int64_t line = 0;
    bool is_noted = false;
  };

  const Layout& layout_;
  Notes& notes_;
  std::vector<Level> levels_;
  std::int64_t first_line_ = 0;
  std::int64_t last_line_ = 0;
  int number_ = 0;
  int step_ = 0;
  int indent_ = 0;
  std::optional<std::int64_t> first_spaced_;
  Symbol block_;
  Symbol gap_;
  std::optional<std::int64_t> hash_rule_;  // the first level that is all hashes
  bool has_hash_level_ = false;            // whether another kind of level has a hash
  bool has_other_blocks_ = false;
  bool has_passed_blank_ = false;
  bool has_passed_comment_ = false;
  bool has_noted_break_ = false;
};

/// The complaint about a title, for a text that turns out to have no level below it.
std::optional<InputError> why_no_level(const NumberedLine& line, const Row& row) {
  if (!row.fault) return std::nullopt;
  return InputError(
      {line.number, row.fault->column},
      fmt::format("no line is a level; in {}, {}", in_quotes(line.text), row.fault->cause));
}

bool holds_word(const NumberedLine& line, const Row& row) {
  return line.is_field || (row.has_slash && !row.fault && row.count(Mark::block) > 0);
}

bool is_mistyped_word(const Row& row) {
  return row.has_slash && row.pieces.size() == 1 && !opens_with_error_value(row.pieces[0].text);
}

/// `   1  X.X`, as the program prints the bottom level.
bool is_printed_bottom(std::string_view line) {
  line = trimmed(line);
  return (line.starts_with("1  ") || line.starts_with("1\t")) &&
         line.find('X') != std::string_view::npos &&
         trimmed(line.substr(1)).find_first_not_of("X.") == std::string_view::npos;
}

/// A printed tower ends with level 1 and a blank line, and a fenced one with its fence. Returns the
/// lines up to there, having checked that no tower follows.
std::span<const NumberedLine> up_to_end(std::span<const NumberedLine> lines, Notes& notes) {
  std::size_t block_start = 0;
  for (std::size_t end = 1; end < lines.size(); ++end) {
    const bool is_report =
        trimmed(lines[end].text).empty() && is_printed_bottom(lines[end - 1].text);
    if (!is_report) {
      if (!is_fence(lines[end].text)) continue;
      const auto block = lines.subspan(block_start, end - block_start);
      block_start = end;
      if (std::ranges::none_of(block, could_be_tower, &NumberedLine::text)) continue;
    }
    for (const auto& [number, text, is_field] : lines.subspan(end)) {
      if (trimmed(text).empty() || is_fence(text) || text.starts_with("# ")) continue;
      if (is_field || could_be_tower(text)) refuse_second_tower(number);
      if (!is_report) notes.add_skipped(number, text, "text below the tower");
    }
    return lines.first(end);
  }
  return lines;
}

}  // namespace

void refuse_second_tower(std::int64_t line) {
  throw InputError({.line = line}, "a second tower starts here, but only one is wanted");
}

Tower word_on(const NumberedLine& line) {
  if (line.is_field && line.text.empty())
    throw InputError({.line = line.number}, "the field 'tower' is empty");
  try {
    return line.is_field ? parse_word(line.text) : parse_word_line(line.text);
  } catch (const InputError& error) {
    if (!line.is_field) throw InputError({line.number, error.place.column}, error.cause());
    throw InputError({.line = line.number}, fmt::format("in the field 'tower', {}", error.what()));
  }
}

Tower tower_from_lines(std::span<const NumberedLine> lines, Notes& notes) {
  Notes notes_below;
  lines = up_to_end(lines, notes_below);
  const Layout layout = find_layout(lines);
  LevelList levels(layout, notes);
  std::optional<Tower> word;
  std::optional<InputError> first_fault;
  for (const NumberedLine& line : lines) {
    Row row = layout.scan(line.text);
    const bool is_above_tower = levels.is_empty() && !word;
    const bool is_word = holds_word(line, row);
    if (!is_word && levels.pass_over(line, row)) continue;
    if (!is_word && is_above_tower && skip_title(line, row, layout, notes)) {
      if (!first_fault) first_fault = why_no_level(line, row);
      continue;
    }
    if (is_above_tower && (is_word || is_mistyped_word(row))) {
      word = word_on(line);
    } else if (is_word || (word && !row.fault)) {
      refuse_second_tower(line.number);
    } else {
      if (is_above_tower && row.fault && !row.number && !row.has_error_value())
        row.fault->cause += " (put '# ' before a title)";
      levels.add(row, line.number);
    }
  }
  if (!word && levels.is_empty())
    throw InputError(first_fault.value_or(InputError("there is no level with a block in it")));
  Tower tower = word ? std::move(*word) : levels.finish();
  for (ReadingNote& note : notes_below.take()) notes.add(*note.place.line, std::move(note.text));
  return tower;
}

}  // namespace jenga::notation
