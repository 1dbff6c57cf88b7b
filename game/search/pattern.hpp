#pragma once

#include <bit>
#include <cstdint>

#include <jenga/game/tower.hpp>

namespace jenga {

/// A level of at most 32 slots: slot s is bit s - 1, so `XX..X` is 0b10011.
using Pattern = std::uint32_t;

inline int runs_of(Pattern pattern) { return std::popcount(pattern & ~(pattern << 1)); }

inline Level to_level(Pattern pattern, int width) {
  Level level(width);
  for (; pattern != 0; pattern &= pattern - 1) level.set(std::countr_zero(pattern) + 1);
  return level;
}

}  // namespace jenga
