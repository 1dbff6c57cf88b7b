#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/move_reader.hpp>

#include "game/base/integer.hpp"
#include "game/base/utf8.hpp"
#include "game/notation/entries.hpp"
#include "game/notation/notes.hpp"
#include "game/notation/row.hpp"
#include "game/notation/symbols.hpp"
#include "game/rules/sizes.hpp"

namespace jenga::notation {
namespace {

/// Text between separators or quotation marks.
struct Term {
  std::string_view text;
  std::int64_t column = 0;
};

/// The terms in front of any comment.
std::vector<Term> terms_of(std::string_view line) {
  const std::size_t hash = line.find('#');
  if (hash != std::string_view::npos && !opens_with_error_value(line.substr(hash)))
    line = line.substr(0, hash);
  std::vector<Term> terms;
  bool is_inside = false;
  for (std::int64_t column = 1; !line.empty(); ++column) {
    const auto [code, bytes] = take_character(line);
    const bool was_inside = std::exchange(is_inside, !is_separator(code) && !is_quote(code));
    if (!is_inside) continue;
    if (!was_inside && std::ssize(terms) > limits::moves.most) limits::moves.refuse("the line is");
    if (!was_inside) terms.push_back({bytes, column});
    terms.back().text = {terms.back().text.data(), line.data()};
  }
  return terms;
}

Move move_at(const Term& term, std::int64_t line) {
  try {
    return parse_move(term.text);
  } catch (const InputError& error) {
    fail_at(line, term.column, error.what());
  }
}

/// Only moves make a very long line.
void check_start_of_moves(std::string_view start) {
  const std::vector<Term> terms = terms_of(start);
  // The first term may be a number, and the last may be cut short.
  if (!terms.empty()) move_at(terms[terms.size() > 2 ? 1 : 0], 0);
}

/// A title has a word in it, and nothing like a move: no colon among digits, as in `2:1`, and no
/// two in a short term, as in `l:l:l`.
bool is_title(const std::vector<Term>& terms) {
  bool has_word = false;
  for (const auto& [text, column] : terms) {
    const bool has_digit = std::ranges::any_of(text, is_digit);
    if (text == ":" || (has_digit && text.find(':') < text.size() - 1) ||
        opens_with_error_value(text) || (std::ranges::count(text, ':') > 1 && text.size() < 9)) {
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
  const std::vector<Term> terms = terms_of(text);
  bool has_size = false;
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const std::string_view first = terms[i - 1].text;
    const std::string_view second = terms[i].text;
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

/// `12`, `12.` or `12)` in front of a move.
std::optional<int> number_in_front(const std::vector<Term>& terms) {
  if (terms.size() < 2 || std::ranges::count(terms[1].text, ':') != 2) return std::nullopt;
  std::string_view digits = terms[0].text;
  if (digits.ends_with('.') || digits.ends_with(')')) digits.remove_suffix(1);
  return to_integer<int>(digits);
}

}  // namespace

class MoveList {
 public:
  explicit MoveList(std::istream& in)
      : entries_(in, LineReader::Input::file, {{"moves", "move"}, ':', check_start_of_moves}) {}

  std::optional<Move> next() {
    for (Entry entry; waiting_.empty() && entries_.next(entry);)
      entry.key.empty() ? read_line(entry) : read_record(entry);
    if (waiting_.empty()) {
      // An empty file is a game of no moves, but text without a move is the wrong file.
      if (has_begun_ || !first_title_) return std::nullopt;
      if (!is_report_of_no_moves_)
        fail_at(*first_title_, 1,
                "there is text but no move; write LEVEL:SLOT:PLACE, such as 2:1:3");
      notes = {};
      return std::nullopt;
    }
    const Move move = waiting_.back();
    waiting_.pop_back();
    return move;
  }

  std::vector<Move> rest() {
    std::vector<Move> moves;
    while (const auto move = next()) moves.push_back(*move);
    return moves;
  }

  NamedGame game;
  Notes notes;

 private:
  void read_line(const Entry& entry) {
    std::vector<Term> terms = terms_of(entry.text);
    if (is_fence(entry.text) || (!has_begun_ && skip_heading(entry, terms))) return;
    if (NamedGame other; terms.empty() && read_game(entry.text, other)) {
      notes.add(entry.line, "a second game may start here, but the moves were read as one list");
    }
    if (const auto number = number_in_front(terms)) {
      follow_number(*number, entry.line);
      terms.erase(terms.begin());
      // The program spells each move out. Above its first stands a report, with no move in it.
      if (terms.size() > 2 && terms[1].text == "take" && std::ranges::count(entry.text, ':') == 2) {
        terms.resize(1);
        if (!has_begun_ && game.width) notes = {};
      }
    }
    if (has_whole_list_ && !terms.empty()) refuse_second_list(entry.line);
    add(terms, entry.line);
  }

  bool skip_heading(const Entry& entry, const std::vector<Term>& terms) {
    const std::string_view text = trimmed(entry.text);
    const bool is_text = is_title(terms) || is_printed_level(text);
    if (!is_text && !terms.empty()) return false;
    read_game(text, game);
    if (!is_text || text == "move" || text == "moves") return true;
    if (game.width && text.ends_with(", after 0 moves")) is_report_of_no_moves_ = true;
    first_title_ = first_title_.value_or(entry.line);
    notes.add_skipped(entry.line, entry.text, "a title");
    if (has_three_numbers(text))
      notes.doubt(entry.line, in_quotes(text) + " may be the first move, and not a title");
    return true;
  }

  static bool is_printed_level(std::string_view text) {
    if (text.find('X') == std::string_view::npos) return false;
    const Row row = scan_row(text, true);
    return row.number && row.is_level();
  }

  void read_record(const Entry& record) {
    const auto field = [&](std::string_view name) {
      const auto found = record.fields.find(name);
      return found == record.fields.end() ? std::string_view() : found->second;
    };
    if (has_whole_list_) refuse_second_list(record.line);
    if (!has_begun_) {
      for (auto [name, value] :
           {std::pair{"n", &game.width}, {"k", &game.levels}, {"locked", &game.locked}}) {
        if (const auto number = to_integer<int>(field(name))) *value = number;
      }
      if (const auto support = support_named(lower_case(field("support")))) game.support = support;
    }
    if (const auto step = to_integer<int>(field("step"))) follow_number(*step, record.line);
    if (record.key == "moves" && to_integer<int>(record.text))
      throw InputError({.line = record.line}, "the field 'moves' counts moves, and lists none");
    const std::vector<Term> terms = terms_of(record.text);
    // A column may be called `moves` and hold one in each row, unless its row names a whole game.
    if (record.key == "moves" && (terms.size() != 1 || !field("n").empty())) {
      if (has_begun_) refuse_second_list(record.line);
      has_whole_list_ = true;
    }
    if (record.text.find('#') != std::string::npos || (terms.empty() && !has_whole_list_))
      throw InputError({.line = record.line}, in_quotes(record.text) + " is not a move");
    if (terms.empty() && record.fields.contains("tower") && field("tower").empty())
      throw InputError({.line = record.line}, "this record has no tower, and so no moves to one");
    try {
      add(terms, record.line);
    } catch (const InputError& error) {
      throw InputError({.line = record.line},
                       fmt::format("in the field '{}', {}", record.key, error.cause()));
    }
    has_begun_ = true;
  }

  /// Numbers start at 0 or 1 and rise by one, so that no move can be missing.
  void follow_number(int number, std::int64_t line) {
    if (number_ ? number != *number_ + 1 : (number != count_ + 1 && number != count_)) {
      throw InputError({.line = line},
                       fmt::format("this move is numbered {}, but number {} comes next", number,
                                   number_.value_or(count_) + 1));
    }
    number_ = number;
  }

  /// A line with a fault in it gives no move at all.
  void add(const std::vector<Term>& terms, std::int64_t line) {
    std::vector<Move> moves;
    moves.reserve(terms.size());
    for (const Term& term : terms) moves.push_back(move_at(term, line));
    count_ += std::ssize(moves);
    if (count_ > limits::moves.most) limits::moves.refuse("the file is");
    has_begun_ = has_begun_ || !moves.empty();
    waiting_.assign(moves.rbegin(), moves.rend());
  }

  [[noreturn]] static void refuse_second_list(std::int64_t line) {
    throw InputError({.line = line}, "a second list of moves starts here, but only one is wanted");
  }

  EntryReader entries_;
  std::vector<Move>
      waiting_;  // the moves of the last line that are yet to be handed out, last first
  std::int64_t count_ = 0;
  std::optional<std::int64_t> number_;
  std::optional<std::int64_t> first_title_;
  bool has_begun_ = false;
  bool has_whole_list_ = false;
  bool is_report_of_no_moves_ = false;
};

}  // namespace jenga::notation

namespace jenga {

using notation::MoveList;

Game to_game(const NamedGame& named, const Game& defaults) {
  return {named.width.value_or(defaults.width),
          named.levels.value_or(defaults.levels),
          {named.support.value_or(defaults.rules.support),
           named.locked.value_or(defaults.rules.locked)}};
}

MoveFile read_move_file(std::istream& in) {
  MoveList list(in);
  std::vector<Move> moves = list.rest();
  return {std::move(moves), list.game, list.notes.take()};
}

std::vector<Move> read_moves(std::istream& in) {
  MoveList list(in);
  std::vector<Move> moves = list.rest();
  list.notes.refuse_doubt();
  return moves;
}

class MoveReader::State {
 public:
  explicit State(std::istream& in) : list(in) {}
  MoveList list;
};

MoveReader::MoveReader(std::istream& in) : state_(std::make_unique<State>(in)) {}
MoveReader::~MoveReader() = default;
std::optional<Move> MoveReader::next() { return state_->list.next(); }
NamedGame MoveReader::game() const { return state_->list.game; }
std::vector<ReadingNote> MoveReader::take_notes() { return state_->list.notes.take(); }

}  // namespace jenga
