#pragma once

#include <cstdint>
#include <map>

#include <boost/multiprecision/cpp_int.hpp>

#include <jenga/game/rules.hpp>

// Exact counts of a game's legal towers, made without listing them. A job that would take too
// long throws LimitError before it starts.

namespace jenga {

using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

/// O(n^2 k) big-integer operations.
BigInt count_towers(const Game& game);

/// The number of towers of each genus that occurs. O(n^5 k^2) big-integer operations.
std::map<std::int64_t, BigInt> count_by_genus(const Game& game);

/// The number of moves in the longest game.
std::int64_t most_moves(const Game& game);

}  // namespace jenga
