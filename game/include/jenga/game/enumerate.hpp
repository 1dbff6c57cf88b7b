#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include <jenga/game/rules.hpp>
#include <jenga/game/shard.hpp>

// These hand the towers of a TowerStream to a visitor. <jenga/game/tower_stream.hpp> states their
// costs and what they throw, and has more kinds of random tower.

namespace jenga {

/// Takes a tower, and returns whether it wants another.
using TowerVisitor = std::function<bool(const Tower&)>;

/// Visits each legal tower once, or each of the given genus, without entering a dead end. Shards
/// differ in size by at most one tower. A genus or a shard needs a table of counts, and can throw
/// LimitError; without them the walk holds only the tower at hand.
void enumerate_towers(const Game& game, const TowerVisitor& visit,
                      std::optional<std::int64_t> genus = {}, Shard shard = {});

/// Visits independent, exactly uniform legal towers. A seed gives the same ones on every platform.
void sample_towers(const Game& game, std::uint64_t seed, const TowerVisitor& visit);

}  // namespace jenga
