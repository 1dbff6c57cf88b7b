#include <jenga/game/errors.hpp>
#include <jenga/game/solve.hpp>

#include "game/base/limit.hpp"
#include "game/solve/nim_solver.hpp"
#include "game/solve/reduced_jenga.hpp"

namespace jenga {

namespace limits {
constexpr Limit solved_width{"solved_width", 1'000, "slots in a level of a tower solved"};
constexpr Limit position_counters{"position_counters", 30'000'000,
                                  "positions times counters held for Jenga"};
}  // namespace limits

Solution solve(const Tower& tower, const Rules& rules) {
  require_legal(tower, rules);
  limits::solved_width.check(tower.width());
  const std::vector<Move> moves = legal_moves(tower, rules);
  const ReducedJenga game(tower.width(), rules);
  // Wide levels fall into many classes, and each takes a counter in every position.
  const bool counters_run_out_first =
      limits::position_counters.most / game.counters() < limits::held_positions.most;
  auto solver = counters_run_out_first ? NimSolver(game, limits::position_counters, game.counters())
                                       : NimSolver(game);

  const ReducedJenga::Position position = game.position_of(tower);
  Solution solution{solver.value(position), {}};
  Move previous;
  bool wins = false;
  for (const Move& move : moves) {
    const bool takes_same_block = move.level == previous.level && move.slot == previous.slot;
    if (!takes_same_block) wins = solver.value(game.position_after(position, tower, move)) == 0;
    if (wins) solution.winning_moves.push_back(move);
    previous = move;
  }
  return solution;
}

}  // namespace jenga
