#include "game/search/replayed.hpp"

#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/run_genus.hpp>

#include "game/search/job_size.hpp"

namespace jenga {

std::vector<Move> replayed_moves_to(const Game& game, const Tower& tower) {
  if (const auto reason = why_illegal(tower, game.rules)) throw CheckFailure(*reason);
  std::vector<Move> moves = moves_to(tower, game.rules);
  Tower played = start_tower(game);
  try {
    play(played, moves, game.rules);
  } catch (const IllegalMove& error) {
    throw CheckFailure(error.what());
  }
  if (played != tower) throw CheckFailure("the moves end at another tower");
  return moves;
}

Maximum replayed(const Game& game, const Tower& tower, std::int64_t genus,
                 std::optional<std::int64_t> length) {
  try {
    std::vector<Move> moves = replayed_moves_to(game, tower);
    if (const std::int64_t actual = genus_by_runs(tower); actual != genus)
      throw CheckFailure(fmt::format("its genus is {}, not {}", actual, genus));
    if (length && std::ssize(moves) != *length)
      throw CheckFailure(fmt::format("it takes {} moves, not {}", moves.size(), *length));
    return {genus, tower, std::move(moves), std::nullopt};
  } catch (const CheckFailure& failure) {
    throw CheckFailure(fmt::format("the tower found for ({},{}) fails its replay: {}", game.width,
                                   game.levels, failure.what()));
  }
}

std::optional<Maximum> start_if_no_move(const Game& game, std::uint64_t counted) {
  const Tower start = start_tower(game);
  if (move_choices(start, game.rules).size() > 0) return std::nullopt;
  check_visited(1, counted);
  Maximum maximum = replayed(game, start, genus_by_runs(start));
  maximum.towers_visited = 1;
  return maximum;
}

}  // namespace jenga
