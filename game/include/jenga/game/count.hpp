#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <boost/multiprecision/cpp_int.hpp>

#include <jenga/game/rules.hpp>

// Exact counts of a game's legal towers, made without listing them. Each function throws
// InputError if there is no such game, and LimitError before it starts a job that would take too
// long.

namespace jenga {

using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

/// The number of legal towers. It takes O(n^2 k) big-integer operations, and at widths up to 32
/// only O(n^3 log k).
BigInt count_towers(const Game& game);

/// The number of towers of each genus that occurs. It takes O(n^5 k^2) big-integer operations.
std::map<std::int64_t, BigInt> count_by_genus(const Game& game);

/// The number of classes of legal towers, where a tower is in one class with its reflections: its
/// odd levels mirrored, its even levels mirrored, or both. It costs a few times what `count_towers`
/// does.
BigInt count_classes(const Game& game);

/// How the genus is spread over a game's towers, or over their classes.
struct Census {
  BigInt total;
  std::map<std::int64_t, BigInt> by_genus;   ///< For each genus that occurs.
  std::vector<std::int64_t> missing_genera;  ///< Those below the greatest that do not, in order.
  double mean_genus = 0;
};

/// These count the total and the genera apart, and throw CheckFailure if the two disagree. The
/// first costs what `count_by_genus` does, and the second about three times that.
Census census_of_towers(const Game& game);
Census census_of_classes(const Game& game);

/// The number of moves in the longest game. It takes time O(n^2).
std::int64_t most_moves(const Game& game);

/// The height of the tallest legal tower. It takes time O(n^2).
int most_levels(const Game& game);

}  // namespace jenga
