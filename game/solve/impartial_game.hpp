#pragma once

#include <concepts>
#include <cstddef>

namespace jenga {

/// A finite game in which both players have the same moves, and one who cannot move loses.
/// `for_each_next(position, visit)` calls `visit` with each position that one move leads to.
template <class Game>
concept ImpartialGame = std::regular<typename Game::Position> &&
                        requires(const Game& game, const typename Game::Position& position,
                                 void (*visit)(const typename Game::Position&)) {
                          game.for_each_next(position, visit);
                        };

/// One that numbers its positions from 0, so that their values fit in an array of `Game::Value`.
/// Positions that have the same value for a known reason may share a number.
template <class Game>
concept NumberedGame = ImpartialGame<Game> && std::unsigned_integral<typename Game::Value> &&
                       requires(const Game& game, const typename Game::Position& position) {
                         { game.numbers() } -> std::same_as<std::size_t>;
                         { game.number_of(position) } -> std::same_as<std::size_t>;
                       };

}  // namespace jenga
