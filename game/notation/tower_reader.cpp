#include "game/base/limits.hpp"
#include "game/notation/reading.hpp"

namespace jenga {
namespace notation {

/// Finds where each tower begins and ends. It looks no further ahead than that takes.
class TowerFinder {
 public:
  explicit TowerFinder(std::istream& in) : source_(in) {}

  std::optional<Tower> next() {
    source_.bytes = 0;
    lines_left_ = limits.file_lines.most;
    while (records_.empty() && peek()) {
      line = waiting_[0].number;
      if (std::optional<Tower> tower = read_line()) return tower;
    }
    if (records_.empty()) {
      check_hashes();
      if (!title_ || std::exchange(has_begun_, true)) return std::nullopt;
      throw InputError({title_}, "there is text but no tower");
    }
    const Record record = std::move(records_[0]);
    records_.pop_front();
    line = record.place.line.value_or(0);
    game = record.game;
    const std::string word = record.tower.value_or("");
    if (word.empty() || word == "null") throw InputError({line}, "this record has no tower");
    return to_tower(levels_in(word, record.place));
  }

  std::int64_t line = 0;
  NamedGame game;

 private:
  /// The kind of a line that is yet to be taken, or nothing at the end.
  std::optional<Kind> peek(std::size_t ahead = 0) {
    for (std::string text; waiting_.size() <= ahead && source_.next(text);) {
      source_.has_ended |= --lines_left_ < 0;
      if (lines_left_ < 0) limits.file_lines.refuse("the file is");
      if (text.starts_with("# ")) commented_ = game_named_in({source_.number, text}, commented_);
      const Kind form = opens_json(text, source_) ? Kind::json : Kind::row;
      waiting_.push_back(classified({source_.number, std::move(text), form}));
    }
    return ahead < waiting_.size() ? std::optional(waiting_[ahead].kind) : std::nullopt;
  }

  Line take() {
    Line taken = std::move(waiting_[0]);
    waiting_.pop_front();
    if (taken.hides_cells && taken.kind != Kind::word) without_hash_ = taken.number;
    return taken;
  }

  /// The names in the next line, if it is a header.
  Names peek_names() {
    if (peek() != Kind::title && peek() != Kind::row) return {};
    std::size_t below = 1;
    while (peek(below) == Kind::blank) ++below;
    if (peek(below) != Kind::row && peek(below) != Kind::word) return {};
    return names_over(waiting_[0], waiting_[below]);
  }

  /// Deals with the next line, and with those that belong to it. A word is left as a record.
  std::optional<Tower> read_line() {
    const Names names = peek_names();
    if (!names.empty()) take();
    while (!names.empty() && peek() == Kind::blank) take();
    const Line first = take();
    if (!names.empty() || first.kind == Kind::title) table_.clear();
    if (has(names, "tower") && !has(names, "level")) table_ = names;
    // The header of a list with no rows is not stray text.
    const bool is_header = first.text.ends_with("tower") || has(first.text, ",tower");
    if (first.kind == Kind::title && !is_header) title_ = line;
    if (first.kind == Kind::blank || first.kind == Kind::title) return std::nullopt;
    has_begun_ = true;
    game = std::exchange(commented_, {});
    if (first.kind == Kind::matrix) {
      // Lists such as `[1, 0, 1]` on lines that follow one another are rows of one matrix.
      Rows rows = read_matrix(first.text, source_);
      const bool is_flat = rows.size() == 1 && !has(first.text, "[[") && !has(first.text, "=");
      while (is_flat && peek() == Kind::matrix)
        std::ranges::move(read_matrix(take().text, source_), std::back_inserter(rows));
      return stack(levels_in({}, rows));
    }
    if (first.kind == Kind::json) {
      records_ = read_json(first.text, source_);
    } else if (std::optional<Record> record = to_record(table_, first)) {
      records_.push_back(std::move(*record));
    } else if (first.kind == Kind::word) {
      Fields fields = first.fields();
      std::erase(fields, "");
      if (fields.size() != (label_of(fields[0]) ? 2 : 1))
        throw InputError({line}, "a word must be alone on its line, or under a header");
      records_.push_back({first.place_of(fields.back()), std::string(fields.back())});
      records_.back().game = game;
    } else {
      return stack(levels_in(names, read_rows(first, !names.empty())));
    }
    return std::nullopt;
  }

  /// Takes the rows of one tower, and any report below them.
  Rows read_rows(const Line& first, bool has_header) {
    const auto label = [](const Line& row) { return label_of(row.fields()[0]); };
    Rows rows{first};
    bool is_labelled = false;
    bool is_spaced = true;  // Blank lines or comments have set all the rows apart.
    for (;; rows.push_back(take())) {
      is_labelled = is_labelled || has_label(rows.back().fields());
      // A word as long as the row just above it is more likely to be a level with a slip.
      const bool is_as_long = peek() && waiting_[0].text.size() == rows.back().text.size();
      is_spaced = is_spaced && peek() == Kind::blank;
      if (peek() == Kind::row || (peek() == Kind::word && is_as_long)) continue;
      if (peek() != Kind::blank || !(has_header || is_labelled || is_spaced)) return rows;
      while (peek() == Kind::blank) take();
      if (peek() != Kind::row || !peek_names().empty()) break;
      const auto top = label(first), next = label(waiting_[0]);
      const bool runs_on = top && next && std::abs(*next - *top) == std::ssize(rows);
      if (is_labelled ? !runs_on : !has_header && peek(1) == Kind::row) break;
    }
    if (!is_labelled || label(rows.back()) != 1) return rows;
    while (peek() == Kind::blank || (peek() && is_report_text(waiting_[0]))) {
      if (!peek_names().empty() && peek(1) != Kind::blank && !is_report_text(waiting_[1])) break;
      const Line text = take();
      if (text.text.starts_with("Game")) game = game_named_in(text, {});
    }
    return rows;
  }

  Tower stack(const std::vector<LevelText>& levels) {
    Tower tower = to_tower(levels);
    for (const auto& [place, cells] : levels) {
      has_hash_ = has_hash_ || has(cells, "#");
      if (!has_only(cells, "#.-_0□")) without_hash_ = place.line;
    }
    check_hashes();
    return tower;
  }

  /// Where `#` is a block, a level with a slip could pass for a comment, and a banner for a level.
  void check_hashes() {
    if (!without_hash_ || !std::exchange(has_hash_, false)) return;
    throw InputError({without_hash_}, "this is unclear, as # is also a block; write X for blocks");
  }

  LineReader source_;
  std::int64_t lines_left_ = 0;
  std::deque<Line> waiting_;
  std::deque<Record> records_;
  NamedGame commented_;                       // What the comments above the next tower say.
  Names table_;                               // The header above a list of words.
  std::optional<std::int64_t> title_;         // The line of the last one.
  std::optional<std::int64_t> without_hash_;  // The line of a comment, or of another block.
  bool has_hash_ = false;
  bool has_begun_ = false;
};

}  // namespace notation

TowerReader::TowerReader(std::istream& in) : state_(std::make_unique<notation::TowerFinder>(in)) {}
TowerReader::~TowerReader() = default;
std::int64_t TowerReader::line() const { return state_->line; }
NamedGame TowerReader::game() const { return state_->game; }
Tower read_tower(std::istream& in) { return TowerReader(in).only(); }

std::optional<Tower> TowerReader::next() {
  std::optional<Tower> tower = state_->next();
  if (tower && !could_hold(game(), *tower))
    throw InputError({line()}, "this tower is not of the size that its n and k say");
  return tower;
}

Tower TowerReader::only() {
  std::optional<Tower> tower = next();
  if (!tower) throw InputError("there is no tower");
  if (next()) throw OptionError({line()}, "a second tower starts here; `each` reads a list");
  return std::move(*tower);
}

}  // namespace jenga
