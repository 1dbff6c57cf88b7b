#pragma once

#include <array>

#include "game/rules/legal_towers.hpp"

namespace jenga {

/// A symmetry of the tower's square, which mirrors its odd levels, its even ones, both or neither.
/// It leaves a tower as it is when each level that it mirrors is a palindrome, such as `X.X.X`.
///
/// Towers are counted from the top, where it is not yet known which levels are the odd ones. So the
/// two sets are told apart by which holds the neck. That only swaps the names of two reflections.
struct Reflection {
  bool mirrors_neck = false;        ///< And with it every second level.
  bool mirrors_under_neck = false;  ///< And with it the other levels.

  bool alternates() const { return mirrors_neck != mirrors_under_neck; }

  /// For a level under the top, at a depth as `UpperPart::levels` counts it: the neck's is 1.
  bool mirrors(int depth) const { return depth % 2 == 1 ? mirrors_neck : mirrors_under_neck; }
  bool mirrors_top(const LegalTowers& legal) const { return mirrors(legal.locked); }
};

/// The costliest to count come first, so that a job past a limit is refused before any work.
inline constexpr std::array<Reflection, 4> all_reflections{
    {{true, false}, {false, true}, {true, true}, {false, false}}};

}  // namespace jenga
