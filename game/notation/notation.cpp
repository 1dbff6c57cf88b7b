#include <ostream>

#include "game/notation/reading.hpp"

namespace jenga {

std::string to_string(const Level& level) {
  std::string text;
  for (int slot = 1; slot <= level.width(); ++slot) text += level.has(slot) ? 'X' : '.';
  return text;
}

std::string to_string(const Tower& tower) {
  std::string word = to_string(tower.top());
  for (int below = tower.height() - 1; below > 0; --below)
    word += '/' + to_string(tower.level(below));
  return word;
}

std::string to_string(const Move& move) {
  return fmt::format("{}:{}:{}", move.level, move.slot, move.place);
}

std::string to_string(Support support) {
  if (support != Support::any && support != Support::axis) refuse_unknown_support();
  return support == Support::any ? "any" : "axis";
}

std::string to_string(const Game& game) {
  return fmt::format("({},{}), support {}, locked {}", game.width, game.levels,
                     to_string(game.rules.support), game.rules.locked);
}

std::optional<Support> support_named(std::string_view name) {
  if (name != "any" && name != "axis") return std::nullopt;
  return name == "any" ? Support::any : Support::axis;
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
  if (to_string(move) == text && !notation::has(text, "-")) return move;
  throw InputError(in_quotes(text) + " is not a move; write LEVEL:SLOT:PLACE, such as 2:1:3");
}

void write_moves(std::ostream& out, const Game& game, std::int64_t genus,
                 std::span<const Move> moves) {
  out << fmt::format("# To genus {} in the game {}. Each move is LEVEL:SLOT:PLACE.\n", genus,
                     to_string(game));
  for (const Move& move : moves) out << to_string(move) << '\n';
}

Game to_game(const NamedGame& given, const NamedGame& named, const NamedGame& defaults) {
  const auto size = [](char name, auto wanted, auto found, auto fallback) {
    if (wanted && found && wanted != found)
      throw InputError(fmt::format("the input is for {} = {}, not {}", name, *found, *wanted));
    if (!wanted && !found && !fallback)
      throw InputError("the input names no game, so give n and k");
    return wanted ? *wanted : found ? *found : *fallback;
  };
  Game game{size('n', given.width, named.width, defaults.width),
            size('k', given.levels, named.levels, defaults.levels)};
  for (const NamedGame& source : {defaults, named, given}) {
    game.rules.support = source.support.value_or(game.rules.support);
    game.rules.locked = source.locked.value_or(game.rules.locked);
  }
  return game;
}

}  // namespace jenga
