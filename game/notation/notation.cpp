#include <ostream>

#include "game/notation/reading.hpp"

namespace jenga {

std::string to_string(const Level& level) {
  std::string text(level.width(), '.');
  for (int slot = 1; slot <= level.width(); ++slot) text[slot - 1] = level.has(slot) ? 'X' : '.';
  return text;
}

std::string to_string(const Tower& tower) {
  std::string word = to_string(tower.top());
  for (int at = tower.height() - 1; at > 0; --at) (word += '/') += to_string(tower.level(at));
  return word;
}

std::string to_string(const Move& move) {
  return fmt::format("{}:{}:{}", move.level, move.slot, move.place);
}

Tower parse_word(std::string_view word) {
  return notation::to_tower(notation::levels_in(word, {.column = 1}));
}

Move parse_move(std::string_view text) {
  const auto number = [&](std::size_t from) {
    return to_integer<int>(text.substr(from, text.find(':', from) - from)).value_or(-1);
  };
  const Move move{number(0), number(text.find(':') + 1), number(text.rfind(':') + 1)};
  // Writing it back also rules out a leading zero, which a time of day has.
  if (to_string(move) == text && !has(text, "-")) return move;
  throw InputError(in_quotes(text) + " is not a move; write LEVEL:SLOT:PLACE, such as 2:1:3");
}

void write_moves(std::ostream& out, const Game& game, std::int64_t genus,
                 std::span<const Move> moves) {
  out << fmt::format("# To genus {} in the game {}. Each move is LEVEL:SLOT:PLACE.\n", genus,
                     to_string(game));
  for (const Move& move : moves) out << to_string(move) << '\n';
}

}  // namespace jenga
