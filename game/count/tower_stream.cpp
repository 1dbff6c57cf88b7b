#include <memory>
#include <random>
#include <utility>

#include <jenga/game/tower_stream.hpp>

#include "game/count/genus_counts.hpp"
#include "game/count/random_play.hpp"
#include "game/count/total_counts.hpp"
#include "game/count/tower_cursor.hpp"
#include "game/count/uniform.hpp"

namespace jenga {
namespace {

std::shared_ptr<const Completions> counts_for(const LegalTowers& legal,
                                              std::optional<std::int64_t> genus) {
  if (genus) return std::make_shared<GenusCounts>(legal, genus);
  return std::make_shared<TotalCounts>(legal);
}

}  // namespace

TowerStream TowerStream::listed(const Game& game, std::optional<std::int64_t> genus, Shard shard) {
  check_shard(shard);
  const LegalTowers legal(game);
  const auto counts = genus || shard.count > 1 ? counts_for(legal, genus) : nullptr;
  TowerCursor cursor(legal, counts);
  std::optional<BigInt> size;
  if (counts) {
    const BigInt total = counts->of(no_levels_yet(legal));
    const BigInt begin = total * shard.index / shard.count;
    size = total * (shard.index + 1) / shard.count - begin;
    if (*size == 0) return TowerStream(nullptr);
    cursor.seek(begin);
  } else {
    cursor.rewind();
  }
  return TowerStream([cursor = std::move(cursor), left = std::move(size),
                      is_first = true]() mutable -> std::optional<Tower> {
    if (std::exchange(is_first, false)) return cursor.tower();
    if ((left && --*left == 0) || !cursor.advance()) return std::nullopt;
    return cursor.tower();
  });
}

TowerStream TowerStream::sampled(const Game& game, std::uint64_t seed,
                                 std::optional<std::int64_t> genus) {
  const LegalTowers legal(game);
  const auto counts = counts_for(legal, genus);
  const BigInt total = counts->of(no_levels_yet(legal));
  if (total == 0) return TowerStream(nullptr);
  return TowerStream(
      [cursor = TowerCursor(legal, counts), total, engine = std::mt19937_64(seed)]() mutable {
        cursor.seek(uniform_rank(total, engine));
        return cursor.tower();
      });
}

TowerStream TowerStream::played(const Game& game, std::uint64_t seed, MoveFilter filter) {
  check_playable(game);
  return TowerStream([game, filter = std::move(filter), engine = std::mt19937_64(seed)]() mutable {
    return play_at_random(game, filter, engine);
  });
}

std::optional<Tower> TowerStream::next() {
  // The source is put back only after it has given a tower, so a half-made step is never resumed.
  Source source = std::exchange(source_, nullptr);
  std::optional<Tower> tower = source ? source() : std::nullopt;
  if (tower) source_ = std::move(source);
  return tower;
}

}  // namespace jenga
