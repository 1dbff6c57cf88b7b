#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <jenga/game/rules.hpp>

#include "tools/cli/command.hpp"

namespace jenga::tools {

/// `--genus G`, where G is a number, or `max` for the greatest in the game.
class GenusArgument {
 public:
  void add_to(Command command, const std::string& help);

  bool is_given() const { return is_greatest_ || number_; }
  std::optional<std::int64_t> in(const Game& game) const;

 private:
  bool is_greatest_ = false;
  std::optional<std::int64_t> number_;
};

/// `no tower has genus 9 in the game (5,3), support any, locked 1`.
std::string no_tower_of_genus(const Game& game, std::int64_t genus);

}  // namespace jenga::tools
