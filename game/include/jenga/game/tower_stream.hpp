#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include <jenga/game/rules.hpp>
#include <jenga/game/shard.hpp>

namespace jenga {

/// Towers of a game, each made when it is asked for.
///
///     TowerStream towers = TowerStream::listed({3, 18}, 48);
///     while (const std::optional<Tower> tower = towers.next()) use(*tower);
///
/// The functions that make a stream throw InputError if there is no such game or shard, and
/// LimitError if it is too large. A seed gives the same towers on every platform. A stream can be
/// moved but not copied, and is for one thread at a time.
class TowerStream {
 public:
  /// Each legal tower once, or each of the given genus, in a fixed order. Shards differ in size by
  /// at most one tower. A genus costs up to what `count_by_genus` does, and a shard what
  /// `count_towers` does. Without them the stream holds only the tower at hand.
  static TowerStream listed(const Game& game, std::optional<std::int64_t> genus = {},
                            Shard shard = {});

  /// Independent, exactly uniform legal towers, or such towers of the given genus. The stream is
  /// empty if there are none, and otherwise endless. It needs the same counts as `listed`, and each
  /// tower then takes O(n^2) big-integer operations a level.
  static TowerStream sampled(const Game& game, std::uint64_t seed,
                             std::optional<std::int64_t> genus = {});

  /// The last towers of independent games, without end. In each, every move that the rules and the
  /// filter allow is equally likely, and play goes on while there is one. Without a filter, the
  /// time is proportional to the moves made.
  static TowerStream played(const Game& game, std::uint64_t seed, MoveFilter filter = {});

  TowerStream(TowerStream&&) = default;
  TowerStream& operator=(TowerStream&&) = default;
  ~TowerStream() = default;

  /// Returns nothing after the last tower. If it throws, as when it is cancelled, the stream ends.
  std::optional<Tower> next();

 private:
  using Source = std::function<std::optional<Tower>()>;
  explicit TowerStream(Source source) : source_(std::move(source)) {}

  Source source_;
};

}  // namespace jenga
