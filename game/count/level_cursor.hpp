#pragma once

#include <jenga/game/level.hpp>

#include "game/count/composition.hpp"
#include "game/rules/legal_towers.hpp"

namespace jenga {

/// Steps through the levels of one shape whose outer gaps are at most `margin` wide.
///
/// Such a level is two compositions: how its spare blocks lengthen its r runs, and how its spare
/// gaps fall before, between and after them. With no margin there are C(b-1, r-1) C(n-b+1, r).
class LevelCursor {
 public:
  LevelCursor(int width, Shape shape, int margin);

  Shape shape() const { return shape_; }
  Level level() const;

  /// After the last, returns to the first and gives false.
  bool advance() { return gaps_.advance() || lengths_.advance(); }

  /// Requires 0 <= rank < count_levels(...).
  void seek(const BigInt& rank, Binomials& binomials);

 private:
  int width_;
  Shape shape_;
  Composition lengths_;
  Composition gaps_;
};

BigInt count_levels(int width, Shape shape, int margin, Binomials& binomials);

/// The levels of the shape that are their own mirror image. Each meets either support rule.
BigInt count_palindromes(int width, Shape shape, Binomials& binomials);

}  // namespace jenga
