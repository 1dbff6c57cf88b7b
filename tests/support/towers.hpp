#pragma once

#include <map>
#include <random>
#include <string>
#include <vector>

#include <jenga/game/rules.hpp>

namespace jenga::test {

/// Any tower, legal or not, of at most this size.
Tower random_tower(std::mt19937& random, int most_width, int most_height);

/// Games of at most a few thousand positions, under every rule.
std::vector<Game> small_games();

/// Every position that real moves reach, by word, with the number of moves to it.
std::map<std::string, int> reachable(const Game& game);

}  // namespace jenga::test
