#pragma once

#include <cstdint>
#include <vector>

#include "game/rules/legal_towers.hpp"

namespace jenga {

/// A level of at most 32 slots: slot s is bit s - 1, so `XX..X` is 0b10011.
using Pattern = std::uint32_t;

int runs_of(Pattern pattern);
Level to_level(Pattern pattern, int width);

/// A body's score is 32 * (the genus that it adds) - (its levels). A listed body has fewer than 32
/// levels, so the highest score has the greatest genus, and the shortest game to it.
inline constexpr int score_of_a_hole = 32;

/// A list of bodies that have the same number of blocks. Each property has its own column, so that
/// a loop over the bodies can be vectorised.
struct BodyList {
  std::vector<Pattern> first_level;  ///< The highest.
  std::vector<std::uint32_t> rest;   ///< The body under that, in the list with so many blocks.
  std::vector<std::int16_t> first_runs;
  std::vector<std::int16_t> score;  ///< Without the genus that the first level adds.

  std::size_t size() const { return first_level.size(); }
  void add(Pattern level, std::uint32_t rest_index, int body_score);
};

/// Every level that meets the support rule, as a body of one level, by number of blocks.
std::vector<BodyList> list_levels(int width, Support support);

/// Every body of 0, 1, 2, ... blocks, for as long as a list stays small enough for the cache.
std::vector<BodyList> list_bodies(const std::vector<BodyList>& levels, int most_blocks);

}  // namespace jenga
