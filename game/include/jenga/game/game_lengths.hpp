#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <jenga/game/rules.hpp>

// How the genus and the length of a game bear on each other. Like the searches of search.hpp, these
// replay their moves, and throw CheckFailure if the replay disagrees. They throw InputError if
// there is no such game, and LimitError for a hopeless job before it starts.

namespace jenga {

/// Says which towers are preferred among those of equal genus and equally many moves, as
/// `is_balanced` from <jenga/geometry/balance.hpp> does. It is also asked about the top few levels
/// of a tower, and if it refuses those, it is taken to refuse every tower that ends in them.
///
/// The search tries a well-centred tower first, and then goes through all the equals. It gives up
/// after `most_preference_questions`, and the result says whether it did.
using Preference = std::function<bool(const Tower&)>;

inline constexpr int most_preference_questions = 10'000;

struct FoundGame {
  std::int64_t genus;
  Tower tower;
  std::vector<Move> moves;  ///< From the start to `tower`.
  /// True if `tower` is preferred, and false if none of its equals is. It is empty if the search
  /// gave up, in which case `tower` is not preferred, or if there was no preference.
  std::optional<bool> preferred_exists;
};

/// A shortest game to a tower of exactly this genus, or nothing if no legal tower has it.
/// It takes time O(n^3 k genus) and memory O(n^2 k genus), and less near the greatest genus.
std::optional<FoundGame> search_for_genus(const Game& game, std::int64_t genus,
                                          const Preference& preference = {});

/// The greatest genus after each number of moves. Several threads may read it at once.
class MaximaByMove {
 public:
  /// It takes time O(n^4 k^2) and memory O(n^3 k^2).
  explicit MaximaByMove(const Game& game);

  /// The number of moves in the longest game.
  std::int64_t most_moves() const;

  /// A game of exactly this many moves that ends at the greatest genus that any such game does.
  /// Throws InputError unless 0 <= moves <= most_moves(). It takes time O(n^2) a level.
  FoundGame after(std::int64_t moves, const Preference& preference = {}) const;

 private:
  struct Tables;
  std::shared_ptr<const Tables> tables_;
};

}  // namespace jenga
