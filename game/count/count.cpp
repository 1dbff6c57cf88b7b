#include <jenga/game/count.hpp>

#include "game/count/genus_counts.hpp"
#include "game/count/total_counts.hpp"

namespace jenga {

BigInt count_towers(const Game& game) {
  const LegalTowers legal(game);
  return TotalCounts(legal, /*window_bytes=*/0).of(no_levels_yet(legal));
}

std::map<std::int64_t, BigInt> count_by_genus(const Game& game) {
  return GenusCounts(LegalTowers(game), std::nullopt).by_genus();
}

std::int64_t most_moves(const Game& game) {
  const LegalTowers legal(game);
  const int thinnest = legal.fewest_blocks(1);
  std::int64_t most = 0;
  for (int top = 0; top <= legal.most_on_top; ++top) {
    for (int neck = std::max(thinnest, legal.width - top); neck <= legal.width; ++neck) {
      const int body = legal.free_blocks - top - neck;
      if (body < 0 || !legal.can_fill_body(body)) continue;
      // Every move adds a block above the start, where all levels but the top were once full.
      const int finished_levels = body / thinnest + 1 + legal.locked;
      most = std::max(most, std::int64_t{legal.width} * (finished_levels - game.levels) + top);
    }
  }
  return most;
}

}  // namespace jenga
