#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <jenga/game/level.hpp>

namespace jenga {

struct Move;
struct Rules;

/// One or more non-empty levels of one width, numbered from 1 at the bottom.
///
/// In a tower of width n, the block in slot s of level i is the box
///
///     [0,n] x [s-1,s] x [i-1,i]   for odd i,
///     [s-1,s] x [0,n] x [i-1,i]   for even i.
///
/// A tower need not be legal, nor able to stand.
class Tower {
 public:
  /// Takes the levels bottom first. Throws InputError if there are none, one is empty or their
  /// widths differ, and LimitError if the tower is too large.
  explicit Tower(std::vector<Level> levels);

  /// `height` full levels.
  static Tower full(int width, int height);

  int width() const { return levels_.front().width(); }
  int height() const { return static_cast<int>(levels_.size()); }
  std::int64_t blocks() const;

  /// Requires 1 <= number <= height().
  const Level& level(int number) const { return levels_[static_cast<std::size_t>(number - 1)]; }
  const Level& top() const { return levels_.back(); }
  const std::vector<Level>& levels() const { return levels_; }

  bool operator==(const Tower&) const = default;

 private:
  friend void play(Tower& tower, std::span<const Move> moves, const Rules& rules);

  std::vector<Level> levels_;
};

}  // namespace jenga
