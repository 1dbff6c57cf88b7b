#include <algorithm>
#include <utility>

#include <jenga/game/tower_reader.hpp>

#include "game/base/integer.hpp"
#include "game/base/limit.hpp"
#include "game/notation/entries.hpp"
#include "game/notation/skipped_lines.hpp"
#include "game/notation/symbols.hpp"
#include "game/notation/tower_lines.hpp"
#include "game/rules/sizes.hpp"

namespace jenga {

namespace limits {
constexpr Limit file_lines{"file_lines", 5'000'000, "lines in a tower file"};
}  // namespace limits

using namespace notation;

namespace {

/// Only a word makes a very long line, so the levels that have arrived must be those of one.
void check_start_of_word(std::string_view start) {
  const std::size_t last_level = start.rfind('/');
  const bool is_last_level_short = start.size() - last_level <= 4 * limits::width.most;
  parse_word_line(last_level != std::string_view::npos && is_last_level_short
                      ? start.substr(0, last_level)
                      : start);
}

EntryReader::Subject towers() { return {{"tower"}, '/', check_start_of_word}; }

NumberedLine to_line(Entry& entry) {
  return {entry.line, std::move(entry.text), !entry.key.empty()};
}

Tower read_one_tower(std::istream& in, Notes& notes) {
  EntryReader entries(in, LineReader::Input::file, towers());
  std::vector<NumberedLine> lines;
  bool has_word = false;
  for (Entry entry; entries.next(entry);) {
    if (entry.line > limits::file_lines.most) limits::file_lines.refuse("the file is");
    const NumberedLine& line = lines.emplace_back(to_line(entry));
    // A stream of towers may never end, so it is refused at its second.
    const bool is_word = line.is_field || (line.text.find('/') != std::string::npos &&
                                           line.text.find_first_not_of("X./") == std::string::npos);
    if (is_word && std::exchange(has_word, true)) break;
  }
  return tower_from_lines(lines, notes);
}

/// The number in front of a line such as `12  X.X`, even if the level is mistyped.
std::optional<int> level_number(std::string_view line) {
  const std::string_view text = trimmed(line);
  if (text.empty() || !is_digit(text.front())) return std::nullopt;
  const Row row = scan_row(line, true);
  return row.pieces.size() == 1 && !row.has_slash && !row.starts_with_hash() ? row.number
                                                                             : std::nullopt;
}

}  // namespace

TowerFile read_tower_file(std::istream& in) {
  Notes notes;
  Tower tower = read_one_tower(in, notes);
  return {std::move(tower), notes.take()};
}

Tower read_tower(std::istream& in) {
  Notes notes;
  Tower tower = read_one_tower(in, notes);
  notes.refuse_doubt();
  return tower;
}

class TowerReader::State {
 public:
  explicit State(std::istream& in) : entries_(in, LineReader::Input::endless, towers()) {}

  std::optional<Tower> next() {
    for (Entry entry; read(entry);) {
      const NumberedLine text = to_line(entry);
      if (!text.is_field && skip(text)) continue;
      first_title_.reset();
      if (!text.is_field && level_number(text.text)) return numbered_tower(text);
      part_ = Part::towers;
      return word_on(text);
    }
    if (const auto title = std::exchange(first_title_, std::nullopt)) {
      line = *title;
      throw InputError({.line = line}, "there is text but no tower");
    }
    return std::nullopt;
  }

  std::int64_t line = 0;
  Notes notes;

 private:
  /// Text is passed over above the first tower, and in the report under a printed one.
  enum class Part { titles, towers, report };

  bool read(Entry& entry) {
    line = entries_.lines_read() + 1;
    if (!entries_.next(entry)) return false;
    line = entry.line;
    return true;
  }

  bool skip(const NumberedLine& text) {
    const std::string_view content = trimmed(text.text);
    if (content.empty() || content == "tower" || is_fence(content)) return true;
    if (content.starts_with('#') && skip_comment(text, scan_row(text.text), {}, notes)) return true;
    if (part_ == Part::towers || could_be_tower(text.text)) return false;
    // A mistyped top level must not pass for a title, or for a line of the report above it.
    if (level_number(text.text) && precedes_level(text)) return false;
    if (part_ == Part::titles) {
      notes.add_skipped(text.number, text.text, "a title");
      first_title_ = first_title_.value_or(text.number);
    }
    return true;
  }

  bool precedes_level(const NumberedLine& text) {
    Entry below;
    if (!entries_.next(below)) return false;
    const bool is_level =
        level_number(below.text) == *level_number(text.text) - 1 && could_be_tower(below.text);
    entries_.put_back(std::move(below));
    return is_level;
  }

  /// Reads on from the top for as long as the numbers fall by one.
  Tower numbered_tower(const NumberedLine& top) {
    part_ = Part::report;
    std::vector<NumberedLine> lines{top};
    int number = *level_number(top.text);
    limits::levels.check(number);
    for (Entry entry; number > 1 && entries_.next(entry); --number) {
      if (!entry.key.empty() || trimmed(entry.text).empty() || level_number(entry.text) >= number) {
        entries_.put_back(std::move(entry));
        break;
      }
      number = level_number(entry.text).value_or(number - 1) + 1;
      lines.push_back(to_line(entry));
    }
    Tower tower = tower_from_lines(lines, notes);
    if (tower.height() != std::ssize(lines))
      throw InputError({.line = line}, "a level of this tower is mistyped");
    return tower;
  }

  EntryReader entries_;
  Part part_ = Part::titles;
  std::optional<std::int64_t> first_title_;
};

TowerReader::TowerReader(std::istream& in) : state_(std::make_unique<State>(in)) {}
TowerReader::~TowerReader() = default;
std::optional<Tower> TowerReader::next() { return state_->next(); }
std::int64_t TowerReader::line() const { return state_->line; }
std::vector<ReadingNote> TowerReader::take_notes() { return state_->notes.take(); }

}  // namespace jenga
