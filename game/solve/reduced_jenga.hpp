#pragma once

#include <cstdint>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include <jenga/game/rules.hpp>

namespace jenga {

/// Jenga, without what cannot affect who wins.
///
/// The order of the free levels and the slots chosen on top do not matter, and a level matters only
/// through its tree of removals; levels with the same tree form a class. A tree that is one chain
/// of m moves is worth m spare moves, wherever they are made. The locked levels are always full, so
/// each time the top is completed one full level comes free.
class ReducedJenga {
 public:
  /// Blocks on the building level, spare moves, then the number of free levels in each class.
  using Position = std::vector<std::int32_t>;

  ReducedJenga(int width, const Rules& rules);

  /// Requires a legal tower.
  Position position_of(const Tower& tower) const;

  /// After a legal move from that tower, whose position is given.
  Position position_after(Position position, const Tower& tower, const Move& move) const;

  template <class Visit>
  void for_each_next(const Position& position, Visit visit) const {
    Position next;
    const auto change = [&](Contribution from, Contribution to) {
      next = position;
      exchange(next, from, to);
      visit(next);
    };
    if (position[spare_moves] > 0) change({spare_moves, 1}, {spare_moves, 0});
    for (int counter = first_class; counter < std::ssize(position); ++counter) {
      if (position[counter] == 0) continue;
      for (const Contribution& result : removals_[counter - first_class])
        change({counter, 1}, result);
    }
  }

  int counters() const { return first_class + static_cast<int>(removals_.size()); }

 private:
  static constexpr int top_blocks = 0;
  static constexpr int spare_moves = 1;
  static constexpr int first_class = 2;

  /// What a level adds to a position: a counter, and how much.
  using Contribution = std::pair<int, int>;

  /// Either support rule sees only how many blocks are left of the axis, on it, and right of it.
  using Split = std::tuple<int, int, int>;

  Level level_with(Split split) const;
  Contribution contribution_of(const Level& level) const;
  void classify(Split split, Support support, std::map<std::vector<Contribution>, int>& classes);
  void exchange(Position& position, Contribution from, Contribution to) const;

  int width_;
  int locked_;
  std::map<Split, Contribution> contributions_;
  std::vector<std::vector<Contribution>> removals_;  // by class
  Contribution full_level_;
};

}  // namespace jenga
