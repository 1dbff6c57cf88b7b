#include <jenga/game/count.hpp>

#include "game/count/genus_counts.hpp"
#include "game/count/total_counts.hpp"

namespace jenga {

BigInt count_towers(const Game& game) {
  const Frame frame(game);
  return TotalCounts(frame, /*window_bytes=*/0).of(empty_stub(frame));
}

std::map<std::int64_t, BigInt> count_by_genus(const Game& game) {
  return GenusCounts(Frame(game), std::nullopt).by_genus();
}

std::int64_t most_moves(const Game& game) {
  const Frame frame(game);
  const int thinnest = frame.fewest_blocks(1);
  std::int64_t most = 0;
  for (int top = 0; top <= frame.most_on_top; ++top) {
    for (int neck = std::max(thinnest, frame.width - top); neck <= frame.width; ++neck) {
      const int body = frame.free_blocks - top - neck;
      if (body < 0 || !frame.can_fill_body(body)) continue;
      // Every move adds a block above the start, where all levels but the top were once full.
      const int finished_levels = body / thinnest + 1 + frame.locked;
      most = std::max(most, std::int64_t{frame.width} * (finished_levels - game.levels) + top);
    }
  }
  return most;
}

}  // namespace jenga
