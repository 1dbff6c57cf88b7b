#pragma once

#include <string>
#include <vector>

// Games with published tables, against which the solver is proved.

namespace jenga {

struct ClassicSolution {
  int nim_value = 0;
  std::vector<std::string> winning_moves;  ///< Each says what it takes.
};

/// A move is the three lengths, as in `2,3,4`.
ClassicSolution solve_rods(int count);

/// A move is what it takes from each heap, as in `0,3`.
ClassicSolution solve_wythoff(int a, int b);

/// A move is the amount.
ClassicSolution solve_subtraction(const std::vector<int>& amounts, int heap);

}  // namespace jenga
