#include "game/count/census.hpp"

#include <cmath>
#include <utility>

#include <jenga/game/errors.hpp>

namespace jenga {
namespace {

/// Either number may be far past the range of a double, so they are divided as integers.
double quotient(const BigInt& dividend, const BigInt& divisor) {
  if (dividend == 0) return 0;
  const int shift =
      std::max(0, 64 + static_cast<int>(msb(divisor)) - static_cast<int>(msb(dividend)));
  return std::ldexp(((dividend << shift) / divisor).convert_to<double>(), -shift);
}

}  // namespace

Census census_from(BigInt total, std::map<std::int64_t, BigInt> by_genus) {
  BigInt towers = 0;
  BigInt sum_of_genera = 0;
  std::vector<std::int64_t> missing;
  std::int64_t expected = 0;
  for (const auto& [genus, count] : by_genus) {
    towers += count;
    sum_of_genera += count * genus;
    for (; expected < genus; ++expected) missing.push_back(expected);
    ++expected;
  }
  if (towers != total) throw CheckFailure("the counts by genus do not add up to the total");
  return {std::move(total), std::move(by_genus), std::move(missing),
          quotient(sum_of_genera, towers)};
}

}  // namespace jenga
