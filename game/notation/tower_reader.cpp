#include <jenga/game/tower_reader.hpp>

#include "game/base/limits.hpp"
#include "game/notation/entries.hpp"
#include "game/notation/level_reader.hpp"

// The law of these readers: every character but white space and separators is part of a level, a
// move or a label, or is in a plain `# ` comment, or is named in a note or an error. A report and a
// record are the exceptions, since their numbered rows or their names say what is wanted of them.

namespace jenga {

namespace notation {

/// The state machine that finds where each tower begins and ends.
class TowerFinder {
 public:
  /// In a list, a level alone on its line is a whole tower, and a blank line ends a tower.
  TowerFinder(std::istream& in, bool is_list)
      : entries_(in, {{"tower"}, '/', "Xx#.-_/", is_list}, notes), is_list_(is_list) {}

  std::optional<Tower> next() {
    std::vector<Line> lines;
    for (Entry entry; line = entries_.lines_read() + 1, entries_.next(entry);) {
      line = entry.number;
      if (is_fence(entry.text) || entry.text.starts_with("```")) part_ = Part::fenced;
      const Line& last = add(lines, entry);
      const Row row = scan_row(last);
      if (!last.key.empty() || row.is_word) return read_word(lines, row);
      if (!row.is_blank() && begins_tower(row)) {
        // Text that is no level stands alone, so that its fault does not take the next line along.
        const bool is_alone = !row.is_level() || (is_list_ && row.tokens.size() == 1);
        return is_alone && !row.number ? read_word(lines, row) : read_levels(lines, row.number);
      }
      if (row.is_blank() || is_in_report(trimmed(last.text), row)) lines.pop_back();
    }
    if (!is_list_ && !has_begun_) return read_levels(lines, std::nullopt);
    skip(lines, false, has_begun_ ? "text below the tower" : "a title");
    const auto text = std::ranges::find_if(
        lines, [](const Line& one) { return !trimmed(one.text).starts_with('#'); });
    if (text == lines.end() || std::exchange(has_begun_, true)) return std::nullopt;
    throw InputError({line = text->number}, "there is text but no tower");
  }

  /// The tower of a text that should hold just one.
  TowerFile only(bool are_notes_shown) {
    Tower tower = next().value();
    if (next())
      throw InputError({.line = line}, "a second tower starts here, but only one is wanted");
    return {std::move(tower), notes.take(are_notes_shown)};
  }

  std::int64_t line = 0;  ///< Where the last tower or fault begins.
  Notes notes;

 private:
  /// What becomes of a line that is no comment and is not like a tower.
  enum class Part {
    text,      ///< It is named.
    fenced,    ///< It is named too, but a bare `#` may be a level here.
    towers,    ///< It is an error. This is so after a tower without numbers.
    numbered,  ///< It shows whether text or a report follows a tower with numbers.
    report,    ///< It is passed over.
  };

  static Line& add(std::vector<Line>& lines, Entry& entry) {
    if (std::ssize(lines) == limits.file_lines.most) limits.file_lines.refuse("the file is");
    return lines.emplace_back(std::move(entry));
  }

  bool begins_tower(const Row& row) const {
    if (row.opens_with_hash() && !is_error_value(row.tokens[0].text)) {
      const bool may_be_top = !is_list_ && !has_begun_ && (row.size() > 1 || part_ == Part::fenced);
      return row.is_level() && (may_be_top || !row.may_be_comment());
    }
    if (part_ == Part::towers || row.has_error_value()) return true;
    // The tables in a report are full of ones and zeros.
    const bool may_be_table = row.is_joined() ? row.number && part_ == Part::report : has_begun_;
    if (may_be_table && !has_sure_block(row.signs)) return false;
    // Above a file's first level, the width will tell a title from a mistyped level.
    return row.is_level() || ((is_list_ || has_begun_) && is_near_level(row.signs));
  }

  /// A report opens with a label and a wide gap, as in `Genus   4`. A line with an `X`, or like
  /// `2  ooo`, is never part of it, since that may be the mistyped top of the next tower.
  bool is_in_report(std::string_view text, const Row& row) {
    if (row.opens_with_hash() || text.find('X') != std::string_view::npos ||
        (row.number && row.tokens.size() < 2))
      return false;
    const std::size_t label = lower_case(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    const bool is_label = label == text.find("  ") && label < text.size();
    if (part_ == Part::numbered) part_ = is_label ? Part::report : Part::text;
    return part_ == Part::report;
  }

  void skip(std::span<const Line> lines, bool has_hash, std::string_view kind) {
    for (const auto& [number, text, key] : lines) {
      trimmed(text).starts_with('#') ? skip_comment(number, text, has_hash, notes)
                                     : notes.add_skipped(number, text, kind);
    }
  }

  /// Reads the word on the last of the lines.
  Tower read_word(std::span<const Line> lines, const Row& row) {
    has_begun_ = true;
    part_ = Part::towers;
    const Line& last = lines.back();
    skip(lines.first(lines.size() - 1), row.has_hash(), "a title");
    skip_comment(line, row.comment, row.has_hash(), notes);
    if (row.has_error_value()) check_cells(last, row);
    std::optional<Tower> tower;
    for (const auto& [text, mark] : row.tokens) {
      if (text.empty()) continue;
      try {
        if (tower) throw InputError({.column = 1}, in_quotes(text) + " follows a word");
        tower = parse_word(text);
      } catch (const InputError& error) {
        last.fail(last.column_of(text) - 1 + *error.place.column, error.cause());
      }
    }
    if (!tower) last.fail(1, "there is no word");
    const int lone_width = tower->height() == 1 && last.key.empty() ? tower->width() : 0;
    if (std::exchange(lone_width_, lone_width) == lone_width && lone_width > 0)
      notes.add_once(line, "each line was read as a tower, but together they may be one tower");
    return std::move(*tower);
  }

  /// Reads on from the top level, whose label is `last`. A word or a fence ends the tower. So does
  /// any line after level 1 or 0 that does not go on with the numbers.
  Tower read_levels(std::vector<Line>& lines, std::optional<std::int64_t> last) {
    has_begun_ = true;
    std::optional<std::int64_t> step;
    for (Entry entry; entries_.next(entry);) {
      const Row row = last ? scan_row(entry, true) : scan_row(entry);
      const bool goes_on =
          last && row.number &&
          (step ? *row.number - *last == *step : std::abs(*row.number - *last) == 1);
      const bool is_below =
          last && *last <= 1 && !goes_on && !row.is_blank() && !row.opens_with_hash();
      const bool ends_item = row.is_blank() || (!last && !row.number && row.is_joined());
      if (!entry.key.empty() || row.is_word || is_fence(entry.text) || is_below ||
          (is_list_ && ends_item)) {
        entries_.put_back(std::move(entry));
        break;
      }
      if (goes_on) step = *row.number - *last;
      if (row.number && (last || row.is_level())) last = row.number;
      add(lines, entry);
    }
    part_ = last ? Part::numbered : Part::towers;
    LevelReader reader(lines, notes);
    for (const Line& one : lines) reader.read(one);
    return reader.finish();
  }

  EntryReader entries_;
  bool is_list_;
  bool has_begun_ = false;
  int lone_width_ = 0;  // that of the last word, if it had just one level
  Part part_ = Part::text;
};

}  // namespace notation

TowerFile read_tower_file(std::istream& in) { return notation::TowerFinder(in, false).only(true); }
Tower read_tower(std::istream& in) { return notation::TowerFinder(in, false).only(false).tower; }

class TowerReader::State : public notation::TowerFinder {
  using TowerFinder::TowerFinder;
};

TowerReader::TowerReader(std::istream& in) : state_(std::make_unique<State>(in, true)) {}
TowerReader::~TowerReader() = default;
std::optional<Tower> TowerReader::next() { return state_->next(); }
std::int64_t TowerReader::line() const { return state_->line; }
std::vector<ReadingNote> TowerReader::take_notes() { return state_->notes.take(); }

}  // namespace jenga
