#pragma once

#include <cstdint>
#include <vector>

#include "game/search/body_list.hpp"

namespace jenga {

/// What all walks over a game's towers share. The game must have a move, and few enough towers to
/// number them in 64 bits.
struct Catalogue {
  explicit Catalogue(const Game& game);

  LegalTowers legal;
  std::vector<BodyList> levels;  ///< By blocks.
  std::vector<BodyList> bodies;  ///< By blocks, for the smallest.

  // These are counted, and owe nothing to the lists. They say where a walk begins and ends.
  std::uint64_t towers = 0;
  std::vector<std::uint64_t> towers_by_top;     ///< Under one top, by its blocks.
  std::vector<std::uint64_t> bodies_by_blocks;  ///< For every size.
};

struct Findings {
  std::uint64_t visited = 0;
  int genus = -1;
  std::int64_t moves = 0;
  std::vector<Pattern> levels;  ///< Top first.

  bool is_beaten_by(int other_genus, std::int64_t other_moves) const {
    return other_genus > genus || (other_genus == genus && other_moves < moves);
  }
};

/// Evaluates the towers that the counts number from `begin` to before `end`, and finds the first of
/// the greatest genus and the fewest moves. Throws CheckFailure if it meets more or fewer towers.
Findings walk_towers(const Catalogue& catalogue, std::uint64_t begin, std::uint64_t end);

}  // namespace jenga
