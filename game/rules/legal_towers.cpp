#include "game/rules/legal_towers.hpp"

#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/limit.hpp"

namespace jenga {
namespace {

const Game& checked(const Game& game) {
  check_searchable(game);
  return game;
}

}  // namespace

LegalTowers::LegalTowers(const Game& game)
    : width(checked(game).width),
      locked(std::min(game.rules.locked, game.levels - 1)),
      most_on_top(game.rules.locked < game.levels ? width - 1 : 0),
      free_blocks(width * (game.levels - locked)),
      margin(game.rules.support == Support::any ? width : (width - 1) / 2) {}

Tower LegalTowers::assemble(std::vector<Level> chosen) const {
  std::ranges::reverse(chosen);
  chosen.insert(chosen.end() - 1, locked, Level::full(width));
  if (chosen.back().is_empty()) chosen.pop_back();
  return Tower(std::move(chosen));
}

void check_shard(Shard shard) {
  if (shard.index < 0 || shard.index >= shard.count) {
    throw InputError(
        fmt::format("there is no shard {}/{}: I/M needs 0 <= I < M", shard.index, shard.count));
  }
}

}  // namespace jenga
