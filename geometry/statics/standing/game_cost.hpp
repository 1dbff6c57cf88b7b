#pragma once

#include <cstdint>

#include <jenga/game/tower.hpp>

#include "game/base/limit.hpp"
#include "geometry/statics/standing/forces.hpp"

namespace jenga {

namespace limits {
inline constexpr Limit game_contacts{"game_contacts", 10'000'000'000,
                                     "moves times contacts in a game tested for standing"};
}  // namespace limits

namespace statics {

/// Throws LimitError if so many moves are too many to test. No later tower has many more contacts
/// than the start.
inline void check_game_cost(const Tower& start, std::int64_t moves) {
  limits::game_contacts.check_estimate(static_cast<double>(moves) *
                                       static_cast<double>(count_contacts(start)));
}

}  // namespace statics
}  // namespace jenga
