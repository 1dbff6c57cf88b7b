#include "game/base/limit.hpp"

#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/wording.hpp"

namespace jenga {

void Limit::check_estimate(double amount) const {
  if (amount > static_cast<double>(most)) refuse(fmt::format("about {:.1e} is", amount));
}

void Limit::refuse(std::int64_t amount) const { refuse(with_commas(amount) + " is"); }

void Limit::refuse(std::string_view situation) const {
  throw LimitError(fmt::format("{} past the limit of {} {}{}{}", situation, with_commas(most), what,
                               way_round.empty() ? "" : "; ", way_round));
}

void check_tower_size(std::int64_t width, std::int64_t height) {
  if (width < 1) throw InputError(fmt::format("the width must be at least 1, not {}", width));
  if (height < 1) throw InputError("a tower needs at least one level");
  limits::width.check(width);
  limits::levels.check(height);
  limits::slots.check(width * height);
}

void check_game(const Game& game) {
  if (game.width < 1) throw InputError(fmt::format("n must be at least 1, not {}", game.width));
  if (game.levels < 2) throw InputError(fmt::format("k must be at least 2, not {}", game.levels));
  if (game.rules.locked < 0) {
    throw InputError(fmt::format("locked must be at least 0, not {}", game.rules.locked));
  }
  check_tower_size(game.width, game.levels);
}

void check_searchable(const Game& game) {
  check_game(game);
  limits::searched_width.check(game.width);
  limits::searched_blocks.check(std::int64_t{game.width} * game.levels);
}

}  // namespace jenga
