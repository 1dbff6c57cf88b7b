#include "game/classics/classics.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/classics/rods.hpp"
#include "game/classics/subtraction.hpp"
#include "game/classics/wythoff.hpp"
#include "game/solve/nim_solver.hpp"

namespace jenga {
namespace {

template <ImpartialGame Game, class Describe>
ClassicSolution solve_from(const Game& game, typename Game::Position start,
                           Describe describe_move_to) {
  NimSolver solver(game);
  ClassicSolution solution{solver.value(start), {}};
  for (const auto& next : solver.winning_positions(start))
    solution.winning_moves.push_back(describe_move_to(next));
  return solution;
}

}  // namespace

ClassicSolution solve_rods(int count) {
  const Rods game(count);
  return solve_from(game, game.start(), [&](Rods::Position left) {
    std::vector<int> lengths;
    for (Rods::Position taken = game.start() ^ left; taken != 0; taken &= taken - 1)
      lengths.push_back(std::countr_zero(taken) + 1);
    return fmt::format("{}", fmt::join(lengths, ","));
  });
}

ClassicSolution solve_wythoff(int a, int b) {
  return solve_from(Wythoff(std::max(a, b)), {a, b}, [&](Wythoff::Position left) {
    return fmt::format("{},{}", a - left.first, b - left.second);
  });
}

ClassicSolution solve_subtraction(const std::vector<int>& amounts, int heap) {
  return solve_from(Subtraction(amounts, heap), heap,
                    [&](int left) { return std::to_string(heap - left); });
}

}  // namespace jenga
