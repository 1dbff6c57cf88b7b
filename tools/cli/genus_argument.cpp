#include "tools/cli/genus_argument.hpp"

#include <fmt/format.h>

#include <jenga/game/search.hpp>

#include "tools/cli/arguments.hpp"

namespace jenga::tools {

void GenusArgument::add_to(Command command, const std::string& help) {
  command.option("--genus", "G", help + "; max is the greatest", [this](const std::string& text) {
    is_greatest_ = text == "max";
    if (!is_greatest_) number_ = parse_number(text, 0, INT64_MAX);
  });
}

std::optional<std::int64_t> GenusArgument::in(const Game& game) const {
  return is_greatest_ ? search_by_recurrence(game).genus : number_;
}

std::string no_tower_of_genus(const Game& game, std::int64_t genus) {
  return fmt::format("no tower has genus {} in the game {}", genus, describe(game));
}

}  // namespace jenga::tools
