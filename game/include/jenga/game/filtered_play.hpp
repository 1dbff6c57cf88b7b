#pragma once

#include <cstdint>
#include <functional>

#include <jenga/game/rules.hpp>
#include <jenga/game/search.hpp>
#include <jenga/game/solve.hpp>

// Play under a further rule that looks at the whole tower, such as that it must stand. No
// recurrence applies, so these visit every position. They cannot know how many there are, and throw
// LimitError when they have met too many. The answers do not depend on the number of threads.

namespace jenga {

/// A move is allowed only if this accepts the tower both once the block is lifted and once it is
/// placed. Unlike a MoveFilter it is asked once for each tower, however many moves lead there,
/// perhaps from several threads at once. It must give the same answer for a tower and for its
/// reflections, which mirror all the odd levels or all the even ones.
using TowerFilter = std::function<bool(const Tower&)>;

/// The greatest genus, and a shortest game to it. Throws InputError if there is no such game, or no
/// filter.
Maximum search_by_filtered_play(const Game& game, const TowerFilter& filter);

struct FilteredSolution {
  Solution solution;
  std::uint64_t classes = 0;  ///< The positions that play reaches, counting reflections as one.
};

/// Who wins from this tower. Throws InputError for an illegal tower, or if there is no filter.
FilteredSolution solve_filtered(const Tower& tower, const Rules& rules, const TowerFilter& filter);

}  // namespace jenga
