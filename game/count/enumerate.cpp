#include <memory>
#include <random>

#include <jenga/game/enumerate.hpp>

#include "game/count/genus_counts.hpp"
#include "game/count/total_counts.hpp"
#include "game/count/tower_cursor.hpp"

namespace jenga {
namespace {

/// By rejection from raw bits: the standard fixes the engine's output, but not its distributions'.
BigInt uniform_below(const BigInt& bound, std::mt19937_64& engine) {
  const std::size_t bits = msb(bound) + 1;
  std::vector<std::uint64_t> words((bits + 63) / 64);
  for (;;) {
    for (std::uint64_t& word : words) word = engine();
    words.front() >>= 64 * words.size() - bits;
    BigInt value;
    import_bits(value, words.begin(), words.end(), 64);
    if (value < bound) return value;
  }
}

}  // namespace

void enumerate_towers(const Game& game, const TowerVisitor& visit,
                      std::optional<std::int64_t> genus, Shard shard) {
  check_shard(shard);
  const LegalTowers legal(game);
  std::unique_ptr<Completions> completions;
  if (genus) {
    completions = std::make_unique<GenusCounts>(legal, genus);
  } else if (shard.count > 1) {
    completions = std::make_unique<TotalCounts>(legal);
  }

  TowerCursor cursor(legal, completions.get());
  if (!completions) {
    cursor.rewind();
    while (visit(cursor.tower()) && cursor.advance()) continue;
    return;
  }
  const BigInt total = completions->of(no_levels_yet(legal));
  const BigInt begin = total * shard.index / shard.count;
  BigInt left = total * (shard.index + 1) / shard.count - begin;
  if (left == 0) return;
  cursor.seek(begin);
  while (visit(cursor.tower()) && --left > 0 && cursor.advance()) continue;
}

void sample_towers(const Game& game, std::uint64_t seed, const TowerVisitor& visit) {
  const LegalTowers legal(game);
  const TotalCounts counts(legal);
  const BigInt total = counts.of(no_levels_yet(legal));
  TowerCursor cursor(legal, &counts);
  std::mt19937_64 engine(seed);
  for (bool wanted = true; wanted; wanted = visit(cursor.tower()))
    cursor.seek(uniform_below(total, engine));
}

}  // namespace jenga
