#include <jenga/game/enumerate.hpp>
#include <jenga/game/errors.hpp>
#include <jenga/game/tower_stream.hpp>

namespace jenga {
namespace {

void visit_while_wanted(TowerStream towers, const TowerVisitor& visit) {
  if (!visit) throw InputError("the visitor is empty");
  while (const std::optional<Tower> tower = towers.next()) {
    if (!visit(*tower)) return;
  }
}

}  // namespace

void enumerate_towers(const Game& game, const TowerVisitor& visit,
                      std::optional<std::int64_t> genus, Shard shard) {
  visit_while_wanted(TowerStream::listed(game, genus, shard), visit);
}

void sample_towers(const Game& game, std::uint64_t seed, const TowerVisitor& visit) {
  visit_while_wanted(TowerStream::sampled(game, seed), visit);
}

}  // namespace jenga
