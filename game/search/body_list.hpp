#pragma once

#include <cstdint>
#include <vector>

#include "game/rules/legal_towers.hpp"

namespace jenga {

/// A level of at most 32 slots: slot s is bit s - 1, so `XX..X` is 0b10011.
using Pattern = std::uint32_t;

int runs_of(Pattern pattern);
Level to_level(Pattern pattern, int width);

/// A list of real stacks of levels, each with the same number of blocks. One column a property, so
/// that a loop over the stacks can be vectorised.
struct BodyList {
  std::vector<Pattern> top;
  std::vector<std::uint32_t> rest;  ///< The stack under `top`, in the list with that many blocks.
  std::vector<std::int16_t> top_runs;
  std::vector<std::int16_t> genus;  ///< What the levels under `top` add.

  std::size_t size() const { return top.size(); }
  void add(Pattern pattern, std::uint32_t rest_index = 0, int genus_below = 0);
};

/// Every level that meets the support rule, as stacks of one, by number of blocks.
std::vector<BodyList> list_levels(int width, Support support);

/// Every body of 0, 1, 2, ... blocks, for as long as a list stays small enough for the cache.
std::vector<BodyList> list_bodies(const std::vector<BodyList>& levels, int most_blocks);

}  // namespace jenga
