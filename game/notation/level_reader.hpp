#pragma once

#include <fmt/format.h>

#include "game/base/integer.hpp"
#include "game/notation/row.hpp"
#include "game/rules/sizes.hpp"

namespace jenga::notation {

/// How many cells are empty at each end of a row.
struct Margins {
  int left = 0;
  int right = 0;
};

inline Margins margins_within(Margins most, const Row& row) {
  const auto empties = [](const auto& begin, const auto& end) {
    return static_cast<int>(
        std::find_if(begin, end, [](const Cell& cell) { return !cell.text.empty(); }) - begin);
  };
  return {std::min(most.left, empties(row.tokens.begin(), row.tokens.end())),
          std::min(most.right, empties(row.tokens.rbegin(), row.tokens.rend()))};
}

/// The labels 0 and 1 could be cells. Where there are no others, only a header whose first cell is
/// empty or `level` marks them as labels.
inline bool has_labels(std::span<const Line> lines) {
  bool is_under_header = false;
  for (const Line& line : lines) {
    const Row whole = scan_row(line, false);
    if (whole.is_blank()) continue;
    const std::string_view first = whole.tokens[0].text;
    const Row row = is_under_header && !first.empty() ? scan_row(line, true) : scan_row(line);
    if (row.number && row.is_level()) return true;
    is_under_header = whole.has_fields && whole.is_text() &&
                      (first.empty() || lower_case(first) == "level") &&
                      std::ranges::count(whole.cells().subspan(1), "", &Cell::text) == 0;
  }
  return false;
}

/// Whether the line is like `0,1,2`, or R's `"","X1","X2"`.
inline bool numbers_the_columns(std::string_view line) {
  std::optional<int> last;
  for (const auto& [text, field] : tokenise(line)) {
    const auto number = to_integer<int>(text.substr(text.find_last_not_of("0123456789") + 1));
    if (last ? !text.empty() && number != *last + 1 : number > 1) return false;
    if (number) last = number;
  }
  return last > 1 || trimmed(line) == "V1";
}

/// Reads the lines of one tower, once it has found what their levels have in common. Each line that
/// is no level is a comment, or a title above the top, or an error.
class LevelReader {
 public:
  LevelReader(std::span<const Line> lines, Notes& notes)
      : notes_(notes), is_numbered_(has_labels(lines)) {
    constexpr Margins any{INT32_MAX, INT32_MAX};
    Margins header;
    Margins empty = any;
    bool writes_gaps = false;
    std::multiset<int> widths_of_comments;
    for (const Line& line : lines) {
      const Row row = scan_row(line, is_numbered_);
      if (width_ == 0 && row.is_text()) header = margins_within(any, row);
      if (row.is_level() && row.may_be_comment()) widths_of_comments.insert(row.size());
      if (!row.is_level() || row.may_be_comment()) continue;
      if (width_ == 0) width_ = row.size();
      has_sure_hash_ = has_sure_hash_ || row.has_hash();
      is_in_digits_ = !has_sure_block(row.signs);
      writes_gaps = writes_gaps || count(row.signs, Mark::gap) > 0;
      empty = margins_within(empty, row);
    }
    if (width_ > 0) {
      // An outer column that is empty throughout is a slot of gaps, unless gaps are written out
      // elsewhere, or the header leaves it empty too.
      margins_ = writes_gaps ? empty
                             : Margins{is_numbered_ ? 0 : std::min(empty.left, header.left),
                                       std::min(empty.right, header.right)};
      has_empty_slot_ = margins_.left < empty.left || margins_.right < empty.right;
      width_ -= margins_.left + margins_.right;
    } else if (!widths_of_comments.empty()) {
      // Every level is like a comment. The narrowest gives the width, but a few bare `#` do not.
      if (2 * widths_of_comments.count(1) <= widths_of_comments.size()) widths_of_comments.erase(1);
      width_ = *widths_of_comments.begin();
      has_sure_hash_ = true;
    }
    has_hash_ = has_sure_hash_ || widths_of_comments.contains(width_);
  }

  void read(const Line& line) {
    Row row = scan_row(line, is_numbered_);
    const auto [left, right] = margins_within(margins_, row);
    row.tokens = {row.tokens.begin() + left, row.tokens.end() - right};
    if (row.is_blank()) {
      has_passed_blank_ = !levels_.empty();
    } else if (is_comment(line, row)) {
      row.size() == width_&& has_hash_ ? notes_.add_skipped(line.number, line.text, "a comment")
                                       : skip_comment(line.number, line.text, has_hash_, notes_);
      has_passed_comment_ = !levels_.empty();
    } else if (levels_.empty() && !row.is_level()) {
      skip_title(line, row);
    } else {
      add_level(line, row);
      note_doubts(line, row);
      skip_comment(line.number, row.comment, has_hash_, notes_);
    }
  }

  Tower finish() {
    if (levels_.empty()) throw InputError("there is no level with a block in it");
    if (step_ <= 0 && number_ > 1) {
      throw InputError({.line = last_line_},
                       fmt::format("the rows are numbered, but none follows number {}", number_));
    }
    if (first_spaced_ && !first_gap_)
      notes_.add(*first_spaced_, "spaces were not read as gaps; write a gap as '.'");
    std::ranges::reverse(levels_);
    return Tower(std::move(levels_));
  }

 private:
  /// `X,o,X` or `cc.`: as wide as a level, and mostly symbols or else of two signs only.
  bool fills_a_level(Cells cells) const {
    return std::ssize(cells) == width_ &&
           (2 * count(cells, Mark::stray) < width_ || kinds_of(cells) <= std::min(2, width_ - 1));
  }

  /// A line is a mistyped level if it is nearly one, fills one, or holds one as `top: X.X` does.
  bool is_mistyped(const Row& row) const {
    for (auto begin = row.signs.begin(); width_ > 1 && begin != row.signs.end();) {
      const Cells run(begin, std::ranges::find(begin, row.signs.end(), Mark::stray, &Cell::mark));
      // `####` opens a heading in Markdown.
      if (std::ssize(run) >= width_ && has_sure_block(run) &&
          (std::ssize(run) == width_ || kinds_of(run) > 1))
        return true;
      begin += std::max<std::ptrdiff_t>(1, std::ssize(run));
    }
    return is_near_level(row.signs) ||
           (is_numbered_ ? row.number && row.size() == width_ : fills_a_level(row.signs)) ||
           (fills_a_level(row.tokens) && 2 * count(row.tokens, Mark::stray) < width_);
  }

  /// A line that opens with `#` is a comment, unless it is a level, or `#` is a block and the line
  /// is close to being one.
  bool is_comment(const Line& line, const Row& row) const {
    if (!row.opens_with_hash()) return false;
    if (row.is_level()) {
      const bool is_close = has_hash_ && row.size() > 1 && row.size() <= 2 * width_;
      return row.may_be_comment() && (is_numbered_ || (row.size() != width_ && !is_close));
    }
    if (!is_plain_comment(line.text))
      return !row.has_error_value() && !(has_hash_ && is_mistyped(row));
    // These are `# . o`, and `# ##` with a space for a gap.
    const Cells cells = row.has_fields ? row.tokens : row.signs;
    return !has_hash_ || !((is_near_level(cells) && std::ssize(cells) == width_) ||
                           (kinds_of(cells) == 1 && std::ssize(line.text) == width_));
  }

  void skip_title(const Line& line, const Row& row) {
    if (!row.is_text())
      return notes_.add_skipped(line.number, line.text, "a row with no block, above the top");
    if (!numbers_the_columns(line.text)) {
      if (width_ == 0) check_cells(line, row, ", and no line is a level");
      const bool has_one_slip = count(row.signs, Mark::stray) == 1 && row.signs.size() > 1;
      if (row.has_error_value() || has_one_slip || is_mistyped(row))
        check_cells(line, row, row.number ? "" : " (put '# ' before a title)");
      const auto is_digit_level = [&](const Cell& token) {
        return is_in_digits_ && width_ > 1 && std::ssize(token.text) == width_ &&
               token.text.find_first_not_of("01") == std::string_view::npos;
      };
      if ((row.has_fields && fills_a_level(row.tokens)) ||
          std::ranges::any_of(row.tokens, is_digit_level))
        notes_.doubt = {{line.number}, in_quotes(line.text) + " may be a level, and not a title"};
    }
    notes_.add_skipped(line.number, line.text, "a title");
  }

  void add_level(const Line& line, const Row& row) {
    check_cells(line, row);
    const std::string_view data =
        trimmed({line.text.data(), line.text.size() - row.comment.size()});
    if (is_in_digits_ && data.find(';') < data.size() && data.find(",0") < data.size())
      line.fail(1, "write 1 and 0 without a decimal comma");
    const Cells cells = row.cells();
    if (count(cells, Mark::block) == 0)
      line.fail(cells.empty() ? 1 : line.column_of(cells[0].text), "this level is empty");
    if (const std::string_view last = cells.back().text; row.size() != width_) {
      line.fail(line.column_of(row.size() > width_ ? cells[width_].text : last.substr(last.size())),
                fmt::format("this level has width {}, but another has {}", row.size(), width_));
    }
    check_tower_size(width_, std::ssize(levels_) + 1);
    if (is_numbered_) follow_number(row.number, line.number);
    Level& level = levels_.emplace_back(width_);
    for (int slot = 1; slot <= width_; ++slot) level.set(slot, cells[slot - 1].mark == Mark::block);
    last_line_ = line.number;
  }

  /// The numbers fall or rise by one, so that no level can be missing.
  void follow_number(std::optional<int> number, std::int64_t line) {
    if (!number)
      throw InputError({.line = line}, "the other rows are numbered, but this one is not");
    const std::int64_t step = std::int64_t{*number} - number_;
    if (levels_.size() == 1) step_ = step > 0 ? 1 : -1;
    if (!levels_.empty() && step != step_) {
      throw InputError(
          {.line = line},
          fmt::format("the first column numbers the rows, but {} follows {}", *number, number_));
    }
    if (step_ > 0)
      notes_.add_once(last_line_, "the rows' numbers rise, but this row was read as the top");
    number_ = *number;
  }

  /// Notes whatever about the level could have been meant in another way.
  void note_doubts(const Line& line, const Row& row) {
    const auto note = [&](const std::string& text) { notes_.add_once(line.number, text); };
    if (is_numbered_ && is_in_digits_)
      note("the first column was read as the rows' numbers, and not as a slot");
    if (levels_.size() == 1 && line.text == "0,1") note("'0,1' was read as a level, not a header");
    if (has_empty_slot_) note("an outer column is empty throughout, and was read as a slot");
    if (!is_numbered_ && (has_passed_blank_ || has_passed_comment_)) {
      note("the levels go on here after a break, and were all read as one tower");
      if (has_passed_blank_ && has_passed_comment_)
        notes_.doubt = {{line.number}, "a second tower may start here"};
    }
    has_passed_blank_ = has_passed_comment_ = false;
    if (!has_sure_hash_ && row.opens_with_hash() && kinds_of(row.cells()) == 1) {
      note("this line of hashes was read as a level, not a rule");
      if (!notes_.doubt) notes_.doubt = {{line.number}, "these hashes may be a level or a rule"};
    }

    // Where no gap is written out, a space between blocks or an uneven indent may be meant as one.
    const std::int64_t indent = row.number ? 0 : line.column_of(row.cells()[0].text);
    if (levels_.size() == 1) indent_ = indent;
    if (!first_spaced_ && !row.has_fields && (row.tokens.size() > 1 || indent != indent_))
      first_spaced_ = line.number;

    const auto name = [](std::string_view text) {
      return text.empty() ? "an empty cell" : in_quotes(text);
    };
    for (const auto& [text, mark] : row.cells()) {
      auto& first = mark == Mark::block ? first_block_ : first_gap_;
      if (!first) first = text;
      if (text == *first || lower_case(text) == lower_case(*first)) continue;
      note(fmt::format("the notation is mixed: {} and {} were read alike", name(*first),
                       name(text)));
    }
  }

  Notes& notes_;
  bool is_numbered_;
  int width_ = 0;
  Margins margins_;
  bool is_in_digits_ = false;
  bool has_empty_slot_ = false;  // whether a column that might be a margin counts as a slot
  bool has_hash_ = false;        // whether `#` is a block
  bool has_sure_hash_ = false;   // whether it is so in a level that could be no comment

  std::vector<Level> levels_;
  std::int64_t last_line_ = 0;
  int number_ = 0;
  int step_ = 0;
  std::int64_t indent_ = 0;
  std::optional<std::int64_t> first_spaced_;
  std::optional<std::string_view> first_block_;
  std::optional<std::string_view> first_gap_;
  bool has_passed_blank_ = false;
  bool has_passed_comment_ = false;
};

}  // namespace jenga::notation
