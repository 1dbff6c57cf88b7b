#include "game/base/limits.hpp"
#include "game/notation/reading.hpp"

namespace jenga {
namespace notation {

/// Whatever looks like a move, outside a comment, is read as one or is an error.
class MoveFinder {
 public:
  explicit MoveFinder(std::istream& in) : source_(in) {}

  std::optional<Move> next() {
    for (std::string text; waiting_.empty() && source_.next(text);) read({source_.number, text});
    // An empty file is a game of no moves, but other text without a move is the wrong file.
    if (count_ == 0 && text_ && table_.empty() && !game.width)
      throw InputError({text_}, "there is text but no move, such as 2:1:3");
    if (waiting_.empty()) return std::nullopt;
    const Move move = waiting_[0];
    waiting_.pop_front();
    return move;
  }

  NamedGame game;

 private:
  /// Removes the next term from the text. It is empty at the end.
  static Text take_term(Text& text) {
    constexpr Text between = " \t,;|\"'[]";
    text.remove_prefix(std::min(text.find_first_not_of(between), text.size()));
    const Text term = text.substr(0, text.find_first_of(between));
    text.remove_prefix(term.size());
    return term;
  }

  void read(Line line) {
    if (opens_json(line.text, source_)) {
      for (const Record& record : read_json(line.text, source_)) read_record(record);
      return;
    }
    const bool opens_game = has(line.text, "game (") || line.text.starts_with("Game  ");
    if (const NamedGame named = game_named_in(line, game); named != game || opens_game)
      name_game(named);
    line.text.resize(without_comment(line.text).size());
    if (has_only(line.text, " \t,;|\"-:[]")) return;
    const std::optional<Record> record = to_record(table_, line);
    Text rest = line.text;
    const std::optional<int> number = label_of(take_term(rest));
    const bool is_next = number_ && number == *number_ + 1;  // It must then be a move.
    if (!is_next && !is_like_move(line.text) && (!record || has(lower_case(line.text), "move")))
      return read_title(line);
    if (record && std::ranges::count(line.text, ':') > std::ranges::count(*record->moves, ':'))
      fail("there may be a move outside the column of moves; put '# ' before the header");
    if (record) return read_record(*record);
    if (!number || !has(rest, ":")) return add_moves(is_next ? rest : line.text, false);
    follow_number(*number);
    add_moves(rest, true);
  }

  void read_title(const Line& line) {
    text_ = line.number;
    Names names;
    for (const Text name : line.fields()) names.push_back(lower_case(name));
    // The words of a title such as `Best moves` are not set apart as columns are.
    if (line.separator() == ' ' && !has(line.text, "  ") && names.size() > 1) return;
    if (has(names, "move") || has(names, "moves")) table_ = names;
  }

  void read_record(const Record& record) {
    // Beside a tower or a game, `moves` is the whole list. Elsewhere it may be a column of them.
    const bool is_whole = record.is_list && (record.tower || record.game.width || table_.empty());
    const std::string list = record.moves.value_or("null");
    if (!has(list, ":") && (!is_whole || !list.empty() || record.tower == ""))
      fail("this record lists no moves in a field 'moves' or 'move'");
    const NamedGame named = record.game == NamedGame() ? game : record.game;
    if (is_whole || named != game) name_game(named);
    if (record.step) follow_number(*record.step);
    add_moves(list, false);
    is_whole_ = is_whole;
  }

  void add_moves(Text text, bool may_have_remark) {
    for (Text rest = text, term; !(term = take_term(rest)).empty(); text = rest) {
      if (may_have_remark && !has(term, ":") && !is_like_move(text)) return;
      if (is_whole_) name_game(game);
      if (++count_ > limits.moves.most) limits.moves.refuse("the file is");
      try {
        waiting_.push_back(parse_move(term));
      } catch (const InputError& error) {
        fail(error.cause());
      }
    }
  }

  void name_game(const NamedGame& named) {
    const bool is_other = game.width && (game.width != named.width || game.levels != named.levels);
    if (count_ > 0 || is_whole_ || is_other) fail("a second game starts here");
    game = named;
  }

  [[noreturn]] void fail(const std::string& why) const { throw InputError({source_.number}, why); }

  /// Numbers start at 0 or 1 and rise by one, so that no move can be missing.
  void follow_number(int number) {
    const std::int64_t last = number_.value_or(number == count_ ? count_ - 1 : count_);
    if (number != last + 1) fail(fmt::format("this move must be number {}", last + 1));
    number_ = number;
  }

  LineReader source_;
  std::deque<Move> waiting_;
  Names table_;                         // The names above a column of moves.
  std::optional<std::int64_t> number_;  // That of the last numbered line.
  std::optional<std::int64_t> text_;    // The last line of text.
  std::int64_t count_ = 0;
  bool is_whole_ = false;  // A record has held the whole list.
};

}  // namespace notation

MoveReader::MoveReader(std::istream& in) : state_(std::make_unique<notation::MoveFinder>(in)) {}
MoveReader::~MoveReader() = default;
std::optional<Move> MoveReader::next() { return state_->next(); }
NamedGame MoveReader::game() const { return state_->game; }

MoveFile read_moves(std::istream& in) {
  MoveReader reader(in);
  std::vector<Move> moves;
  while (const auto move = reader.next()) moves.push_back(*move);
  return {std::move(moves), reader.game()};
}

}  // namespace jenga
