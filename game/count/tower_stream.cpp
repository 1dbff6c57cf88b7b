#include <functional>
#include <memory>
#include <random>
#include <utility>

#include <jenga/game/tower_stream.hpp>

#include "game/count/genus_counts.hpp"
#include "game/count/total_counts.hpp"
#include "game/count/tower_cursor.hpp"
#include "game/rules/sizes.hpp"

namespace jenga {
namespace {

Completions completions_for(const LegalTowers& legal, std::optional<std::int64_t> genus) {
  if (genus) return std::bind_front(&GenusCounts::of, std::make_shared<GenusCounts>(legal, genus));
  return std::bind_front(&TotalCounts::of, std::make_shared<TotalCounts>(legal));
}

/// Goes through the towers that `completions` counts, or through all legal towers if it is empty.
TowerCursor cursor_for(const LegalTowers& legal, const Completions& completions) {
  const auto can_complete = [=](const UpperPart& upper) {
    if (completions) return completions(upper) != 0;
    return upper.next != UpperPart::Next::body || legal.can_fill_body(upper.blocks_left);
  };
  // A list begins with the tallest towers. If those are past the limit on slots, it begins with the
  // lowest, and in practice never gets as far as the tallest.
  const std::int64_t tallest = legal.locked + 1 + legal.most_in_body() / legal.fewest_blocks(1);
  const bool tallest_fits = tallest * legal.width <= limits::slots.most;
  return {legal, [=](const UpperPart& upper, std::optional<Shape> after) {
            return tallest_fits
                       ? next_useful_shape<next_shape>(legal, can_complete, upper, after)
                       : next_useful_shape<thinner_shape>(legal, can_complete, upper, after);
          }};
}

/// A uniform number from 0 up to below the bound. It is made by rejection from raw bits, because
/// the standard fixes what an engine gives, but not what its distributions make of that.
BigInt uniform_rank(const BigInt& bound, std::mt19937_64& engine) {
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

TowerStream TowerStream::listed(const Game& game, std::optional<std::int64_t> genus, Shard shard) {
  check_shard(shard);
  const LegalTowers legal(game);
  const Completions completions =
      genus || shard.count > 1 ? completions_for(legal, genus) : nullptr;
  TowerCursor cursor = cursor_for(legal, completions);
  std::optional<BigInt> size;
  if (completions) {
    const BigInt total = completions(no_levels_yet(legal));
    const BigInt begin = total * shard.index / shard.count;
    size = total * (shard.index + 1) / shard.count - begin;
    if (*size == 0) return TowerStream(nullptr);
    cursor.seek(begin, completions);
  }
  return TowerStream([cursor = std::move(cursor), left = std::move(size),
                      is_first = true]() mutable -> std::optional<Tower> {
    if (!std::exchange(is_first, false) && ((left && --*left == 0) || !cursor.skip(cursor.depth())))
      return std::nullopt;
    cursor.complete();
    return cursor.tower();
  });
}

TowerStream TowerStream::sampled(const Game& game, std::uint64_t seed,
                                 std::optional<std::int64_t> genus) {
  const LegalTowers legal(game);
  const Completions completions = completions_for(legal, genus);
  const BigInt total = completions(no_levels_yet(legal));
  if (total == 0) return TowerStream(nullptr);
  return TowerStream([cursor = cursor_for(legal, nullptr), completions, total,
                      engine = std::mt19937_64(seed)]() mutable {
    cursor.seek(uniform_rank(total, engine), completions);
    return cursor.tower();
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
