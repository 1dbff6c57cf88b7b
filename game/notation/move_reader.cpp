#include <fmt/format.h>

#include <jenga/game/move_reader.hpp>

#include "game/base/integer.hpp"
#include "game/base/limits.hpp"
#include "game/notation/entries.hpp"
#include "game/notation/row.hpp"
#include "game/rules/sizes.hpp"

namespace jenga {
namespace notation {
namespace {

using Terms = std::vector<std::string_view>;

Terms terms_of(std::string_view text) {
  Terms terms;
  for (const Token& token : tokenise(text)) {
    if (!token.text.empty()) terms.push_back(token.text);
  }
  return terms;
}

/// Prose has a word in it, and nothing like a move: no colon among digits, as in `2:1`, and no two
/// in a short term, as in `l:l:l`.
bool is_prose(std::span<const std::string_view> terms) {
  bool has_word = false;
  for (const std::string_view text : terms) {
    const bool has_digit = std::ranges::any_of(text, is_digit);
    if (text == ":" || (has_digit && text.find(':') < text.size() - 1) || is_error_value(text) ||
        (std::ranges::count(text, ':') > 1 && text.size() < 9)) {
      return false;
    }
    const auto letters =
        std::ranges::count_if(lower_case(text), [](char c) { return c >= 'a' && c <= 'z'; });
    has_word = has_word || letters >= 2 || (!has_digit && text.size() > 3);
  }
  return has_word;
}

/// `first: 2-1-3`: three small numbers with one sign between each. A date has a larger one, or a 0.
bool has_three_numbers(std::string_view text) {
  int in_a_row = 0;
  while (!text.empty() && in_a_row < 3) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    in_a_row = digits > 0 && digits < 3 && text.front() != '0' ? in_a_row + 1 : 0;
    text.remove_prefix(std::min(digits + 1, text.size()));
  }
  return in_a_row == 3;
}

/// Adds what a line such as `... in the game (3,18), support any, locked 1.` names. Returns whether
/// it has the size of a game.
bool read_game(std::string_view line, NamedGame& game) {
  std::string text = lower_case(line);
  if (text.find("game") == std::string::npos) return false;
  std::ranges::replace_if(
      text, [](char c) { return c == '#' || c == '.' || c == '=' || c == ':'; }, ' ');
  const Terms terms = terms_of(text);
  bool has_size = false;
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const std::string_view first = terms[i - 1];
    const std::string_view second = terms[i];
    if (first == "support" && !game.support) game.support = support_named(second);
    if (first == "locked" && !game.locked) game.locked = to_integer<int>(second);
    if (!first.starts_with('(') || !second.ends_with(')')) continue;
    const auto width = to_integer<int>(first.substr(1));
    const auto levels = to_integer<int>(second.substr(0, second.size() - 1));
    has_size = has_size || (width && levels);
    if (width && levels && !game.width) game = {width, levels, game.support, game.locked};
  }
  return has_size;
}

}  // namespace

class MoveList {
 public:
  explicit MoveList(std::istream& in)
      : entries_(in, {{"moves", "move"}, ':', "0123456789: "}, notes) {}

  std::optional<Move> next() {
    for (Entry entry; waiting_.empty() && entries_.next(entry);)
      entry.key.empty() ? read_line(entry) : read_record(entry);
    if (waiting_.empty()) {
      // An empty file is a game of no moves, but text without a move is the wrong file.
      // A report lists no move if its tower is the start, which has the game's number of levels.
      if (has_begun_ || !first_text_ || (is_report_ && game.levels == height_)) return std::nullopt;
      throw InputError({*first_text_, 1},
                       "there is text but no move; write LEVEL:SLOT:PLACE, such as 2:1:3");
    }
    const Move move = waiting_.back();
    waiting_.pop_back();
    return move;
  }

  MoveFile read_all(bool are_notes_shown) {
    std::vector<Move> moves;
    while (const auto move = next()) moves.push_back(*move);
    return {std::move(moves), game, notes.take(are_notes_shown)};
  }

  NamedGame game;
  Notes notes;

 private:
  void read_line(const Entry& entry) {
    const std::string_view line = entry.text;
    std::size_t end = std::min(line.find('#'), line.size());
    if (end < line.size() && is_error_value(terms_of(line.substr(end))[0])) end = line.size();
    Terms terms = terms_of(line.substr(0, end));
    if (NamedGame later; read_game(line, has_begun_ ? later : game) && has_begun_)
      notes.add(entry.number, "a second game may start here, but the moves were read as one list");
    if (is_fence(line) || (!terms.empty() && skip_text(entry, terms))) return;
    skip_comment(entry.number, line.substr(end), false, notes);
    const bool has_move = terms.size() > 1 && std::ranges::count(terms[1], ':') == 2;
    if (const auto number = has_move ? number_in_label(terms[0]) : std::nullopt) {
      follow_number(*number, entry.number);
      terms.erase(terms.begin());
      // A numbered move may be spelt out after it, as in a report.
      if (is_prose(std::span(terms).subspan(1))) {
        skip_prose(entry.number, line.substr(terms[1].data() - line.data()), "a remark");
        terms.resize(1);
      }
    }
    if (has_whole_list_ && !terms.empty()) refuse_second_list(entry.number);
    add(terms, entry);
  }

  /// Above the first move there may be a header, the numbered levels of a report, and prose.
  bool skip_text(const Entry& entry, const Terms& terms) {
    const std::string_view text = trimmed(entry.text);
    if (has_begun_ && !(text.starts_with("```") && is_prose(terms))) return false;
    if (text == "move" || text == "moves") return true;
    const Row row = scan_row(entry, true);
    if (row.number && row.is_level() && has_sure_block(row.signs) && row.comment.empty()) {
      ++height_;
    } else if (is_prose(terms) || entry.text == ",0" || entry.text == R"("","x")") {
      // The last two are how pandas and R head a column that has no name.
      is_report_ = is_report_ || (text.starts_with("Game  ") && game.levels);
      // The reports of release 0.2.0 leave out a large tower, so its height must be inferred.
      if (height_ == 0 && text.ends_with(" 0 moves")) height_ = game.levels.value_or(0);
      skip_prose(entry.number, entry.text, "a title");
    } else {
      return false;
    }
    first_text_ = first_text_.value_or(entry.number);
    return true;
  }

  void skip_prose(std::int64_t line, std::string_view text, std::string_view kind) {
    if (is_report_) return;
    notes.add_skipped(line, text, kind);
    if (has_three_numbers(text)) notes.doubt = {{line}, in_quotes(text) + " may hold a move"};
  }

  void read_record(const Entry& record) {
    const auto field = [&](std::string_view name) {
      const auto found = record.fields.find(name);
      return found == record.fields.end() ? std::string_view() : found->second;
    };
    if (has_whole_list_) refuse_second_list(record.number);
    if (!has_begun_) {
      for (auto [name, value] :
           {std::pair{"n", &game.width}, {"k", &game.levels}, {"locked", &game.locked}}) {
        if (const auto number = to_integer<int>(field(name))) *value = number;
      }
      if (const auto support = support_named(lower_case(field("support")))) game.support = support;
    }
    if (const auto step = to_integer<int>(field("step"))) follow_number(*step, record.number);
    if (record.key == "moves" && to_integer<int>(record.text))
      throw InputError({record.number}, "the field 'moves' counts moves, and lists none");
    const Terms terms = terms_of(record.text);
    // A column may be called `moves` and hold one in each row, unless its row names a whole game.
    if (record.key == "moves" && (terms.size() != 1 || !field("n").empty())) {
      if (has_begun_) refuse_second_list(record.number);
      has_whole_list_ = true;
    }
    if (terms.empty() && !has_whole_list_)
      throw InputError({record.number}, in_quotes(record.text) + " is not a move");
    if (terms.empty() && record.fields.contains("tower") && field("tower").empty())
      throw InputError({record.number}, "this record has no tower, and so no moves to one");
    add(terms, record);
    has_begun_ = true;
  }

  /// Numbers start at 0 or 1 and rise by one, so that no move can be missing.
  void follow_number(int number, std::int64_t line) {
    if (number_ ? number != *number_ + 1 : (number != count_ + 1 && number != count_)) {
      throw InputError({line}, fmt::format("this move is numbered {}, but number {} comes next",
                                           number, number_.value_or(count_) + 1));
    }
    number_ = number;
  }

  /// A line with a fault in it gives no move at all.
  void add(const Terms& terms, const Line& line) {
    std::vector<Move> moves;
    for (const std::string_view term : terms) {
      try {
        moves.push_back(parse_move(term));
      } catch (const InputError& error) {
        line.fail(line.column_of(term), error.what());
      }
    }
    count_ += std::ssize(moves);
    if (count_ > limits.moves.most) limits.moves.refuse("the file is");
    has_begun_ = has_begun_ || !moves.empty();
    waiting_.assign(moves.rbegin(), moves.rend());
  }

  [[noreturn]] static void refuse_second_list(std::int64_t line) {
    throw InputError({line}, "a second list of moves starts here, but only one is wanted");
  }

  EntryReader entries_;
  std::vector<Move> waiting_;  // the last line's moves that are yet to be handed out, last first
  std::int64_t count_ = 0;
  std::optional<std::int64_t> number_;
  std::optional<std::int64_t> first_text_;
  int height_ = 0;  // of the tower in a report
  bool has_begun_ = false;
  bool has_whole_list_ = false;
  bool is_report_ = false;
};

}  // namespace notation

Game to_game(const NamedGame& named, const Game& defaults) {
  return {named.width.value_or(defaults.width),
          named.levels.value_or(defaults.levels),
          {named.support.value_or(defaults.rules.support),
           named.locked.value_or(defaults.rules.locked)}};
}

MoveFile read_move_file(std::istream& in) { return notation::MoveList(in).read_all(true); }
std::vector<Move> read_moves(std::istream& in) {
  return notation::MoveList(in).read_all(false).moves;
}

class MoveReader::State : public notation::MoveList {
  using MoveList::MoveList;
};

MoveReader::MoveReader(std::istream& in) : state_(std::make_unique<State>(in)) {}
MoveReader::~MoveReader() = default;
std::optional<Move> MoveReader::next() { return state_->next(); }
NamedGame MoveReader::game() const { return state_->game; }
std::vector<ReadingNote> MoveReader::take_notes() { return state_->notes.take(); }

}  // namespace jenga
