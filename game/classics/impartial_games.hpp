#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "game/base/limits.hpp"

// The published games in which both players have the same moves, in the form that NimSolver takes.

namespace jenga {

/// Rods of lengths 1..N. A move removes three that form a proper triangle.
class Rods {
 public:
  /// Bit L - 1 is the rod of length L.
  using Position = std::uint32_t;
  using Value = std::uint8_t;

  explicit Rods(int count) : count_(count) { limits.rods.check(count); }

  Position start() const { return (Position{1} << count_) - 1; }

  // Rod 1 is in no triangle, and rods go in threes, so the others tell whether rod 2 is there.
  std::size_t numbers() const { return number_of(start()) + 1; }
  static std::size_t number_of(Position rods) { return rods >> 2; }

  template <class Visit>
  static void for_each_next(Position rods, Visit visit) {
    // The longest first, so that the inner loops stay in one stretch of the array.
    for (Position longs = rods; longs != 0; longs &= longs - 1) {
      const int c = std::countr_zero(longs) + 1;
      for (Position middles = rods & between(c / 2, c); middles != 0; middles &= middles - 1) {
        const int b = std::countr_zero(middles) + 1;
        const Position rest = rods ^ rod(c) ^ rod(b);
        for (Position shorts = rods & between(c - b, b); shorts != 0; shorts &= shorts - 1) {
          visit(rest ^ (shorts & (~shorts + 1)));
        }
      }
    }
  }

 private:
  static Position rod(int length) { return Position{1} << (length - 1); }

  /// The rods longer than `low` and shorter than `high`.
  static Position between(int low, int high) { return (rod(high) - 1) & ~(rod(low + 1) - 1); }

  int count_;
};

/// Two heaps. A move takes any number from one, or the same number from both.
class Wythoff {
 public:
  using Position = std::pair<int, int>;
  using Value = std::uint16_t;

  explicit Wythoff(int largest_heap) : largest_(largest_heap) {
    limits.wythoff_heap.check(largest_heap);
  }

  // Swapping the heaps changes nothing, so a triangle of the pairs will do.
  std::size_t numbers() const { return number_of({largest_, largest_}) + 1; }
  static std::size_t number_of(Position heaps) {
    const auto [small, large] = std::minmax(heaps.first, heaps.second);
    return static_cast<std::size_t>(large) * (large + 1) / 2 + small;
  }

  template <class Visit>
  static void for_each_next(Position heaps, Visit visit) {
    const auto [a, b] = heaps;
    for (int taken = 1; taken <= a; ++taken) visit(Position{a - taken, b});
    for (int taken = 1; taken <= b; ++taken) visit(Position{a, b - taken});
    for (int taken = 1; taken <= std::min(a, b); ++taken) visit(Position{a - taken, b - taken});
  }

 private:
  int largest_;
};

/// One heap. A move takes one of a fixed set of amounts, each at least 1.
class Subtraction {
 public:
  using Position = int;
  using Value = std::uint32_t;

  Subtraction(std::vector<int> amounts, int largest_heap)
      : amounts_(std::move(amounts)), largest_(largest_heap) {
    std::ranges::sort(amounts_);
    amounts_.erase(std::unique(amounts_.begin(), amounts_.end()), amounts_.end());
    limits.subtraction_heap.check(largest_heap);
    limits.subtraction_steps.check(largest_heap * std::ssize(amounts_));
  }

  std::size_t numbers() const { return number_of(largest_) + 1; }
  static std::size_t number_of(Position heap) { return heap; }

  template <class Visit>
  void for_each_next(Position heap, Visit visit) const {
    for (const int amount : amounts_) {
      if (amount <= heap) visit(heap - amount);
    }
  }

 private:
  std::vector<int> amounts_;
  int largest_;
};

}  // namespace jenga
