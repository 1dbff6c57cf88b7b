#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/count.hpp>
#include <jenga/game/errors.hpp>
#include <jenga/geometry/real_play.hpp>
#include <jenga/geometry/standing.hpp>

#include "game/base/limit.hpp"
#include "game/base/parallel.hpp"
#include "game/base/task.hpp"
#include "geometry/statics/standing/forces.hpp"

namespace jenga {

namespace limits {
constexpr Limit game_contacts{"game_contacts", 10'000'000'000,
                              "moves times contacts in a game tested for standing"};
constexpr Limit real_positions{"real_positions", 200'000'000,
                               "positions in standing play, as estimated from the axis rule"};
}  // namespace limits

namespace {

/// No later tower has many more contacts than the start.
void check_game_cost(const Tower& start, std::int64_t moves) {
  const std::int64_t contacts = statics::count_contacts(start);
  limits::game_contacts.check_estimate(static_cast<double>(moves) * static_cast<double>(contacts));
  if (moves > 0) limits::contacts.check(contacts);
}

/// The recurrence's table takes two bytes for each contact of the start, so the contacts are
/// checked first. With fewer than two free levels the start is best, and there is nothing to test.
Maximum best_game_to_test(const Game& game) {
  const Tower start = start_tower(game);
  if (game.levels - game.rules.locked >= 2) limits::contacts.check(statics::count_contacts(start));
  Maximum best = search_by_recurrence(game);
  check_game_cost(start, std::ssize(best.moves));
  return best;
}

void refuse_hopeless_play(const Game& game) {
  // More levels only add positions, and a few are enough to pass the limit, so that the count of a
  // tall game need not be waited for.
  const int free_levels = std::min(game.levels - game.rules.locked, game.width > 20 ? 1 : 9);
  if (free_levels < 1) return;
  const int locked = game.rules.locked > 0 || free_levels == 1 ? 1 : 0;
  const BigInt under_axis =
      count_towers({game.width, free_levels + locked, {Support::axis, locked}});
  // At even widths standing play has more, since half a level can carry a tower that leans its way.
  if (under_axis * (game.width % 2 == 0 ? 8 : 1) > limits::real_positions.most)
    limits::real_positions.refuse(fmt::format("the ({},{}) game is", game.width, game.levels));
}

}  // namespace

std::optional<Fall> fall_during(const Tower& before, const Move& move) {
  Tower placed = before;
  play(placed, move, {Support::any, 0});  // Any rules allow no more than these.
  std::vector<Level> levels = before.levels();
  levels[move.level - 1].set(move.slot, false);
  if (Tower lifted(std::move(levels)); !stands(lifted)) return Fall{1, false, std::move(lifted)};
  if (!stands(placed)) return Fall{1, true, std::move(placed)};
  return std::nullopt;
}

bool stands_through(const Tower& before, const Move& move) { return !fall_during(before, move); }

std::optional<Fall> first_fall(const Game& game, std::span<const Move> moves) {
  const Tower start = start_tower(game);
  Tower last = start;
  play(last, moves, game.rules);
  check_game_cost(start, std::ssize(moves));

  std::optional<Fall> first;
  std::mutex mutex;
  std::atomic<std::int64_t> end = std::ssize(moves);  // Moves after a fall need no test.
  const Task task("moves", moves.size());
  parallel_for_ranges(std::ssize(moves), 64, [&](std::int64_t from, std::int64_t to) {
    Tower tower = start;
    play(tower, moves.first(from), game.rules);
    for (std::int64_t index = from; index < to && index < end; ++index) {
      if (auto fall = fall_during(tower, moves[index])) {
        const std::scoped_lock lock(mutex);
        if (index >= end) return;
        end = index;
        first = std::move(fall);
        first->step = index + 1;
      }
      play(tower, moves[index], game.rules);
      task.advance();
    }
  });
  return first;
}

void check_standing_search(const Game& game) { best_game_to_test(game); }

StandingSearch search_standing(const Game& game) {
  Maximum best = best_game_to_test(game);
  const std::int64_t bound = best.genus;
  if (first_fall(game, best.moves)) return {bound, std::nullopt};
  return {bound, std::move(best)};
}

TowerStream random_standing_games(const Game& game, std::uint64_t seed) {
  const Tower start = start_tower(game);
  check_game_cost(start, most_moves(game));
  return TowerStream::played(game, seed, stands_through);
}

Maximum search_standing_by_play(const Game& game) {
  start_tower(game);  // It throws if there is no such game.
  refuse_hopeless_play(game);
  return search_by_filtered_play(game, stands);
}

FilteredSolution solve_standing(const Tower& tower, const Rules& rules) {
  require_legal(tower, rules);
  if (std::ranges::all_of(tower.levels(), &Level::is_full))
    refuse_hopeless_play({tower.width(), tower.height(), rules});
  if (!stands(tower)) throw InputError("the tower does not stand, so the game is already over");
  return solve_filtered(tower, rules, stands);
}

}  // namespace jenga
