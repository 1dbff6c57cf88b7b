#pragma once

#include <map>
#include <optional>
#include <vector>

#include <jenga/game/big_int.hpp>

namespace jenga::statics {

/// The sum of coefficient times unknown equals the constant.
struct Equation {
  std::map<int, BigInt> coefficients;  ///< By unknown, counting from 0. None is 0.
  BigInt constant = 0;
};

struct Fractions {
  std::vector<BigInt> numerators;
  BigInt denominator = 1;  ///< It is above 0.
};

/// Solves as many sparse equations as there are unknowns, or returns nothing if they are singular.
std::optional<Fractions> solve_exactly(std::vector<Equation> equations);

}  // namespace jenga::statics
