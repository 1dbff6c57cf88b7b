#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <jenga/game/tower.hpp>

namespace jenga {

/// What a level must still be after it loses a block.
enum class Support {
  any,   ///< Not empty.
  axis,  ///< The span of its blocks has the tower's axis strictly inside: the real game at width 3.
};

/// The defaults are the paper's.
struct Rules {
  Support support = Support::any;
  int locked = 1;  ///< How many levels directly below the building level may not be touched.
};

/// The (n,k) game, which starts from k >= 2 full levels of width n >= 1.
struct Game {
  int width = 3;
  int levels = 18;
  Rules rules = {};
};

/// Takes the block in `slot` of `level` to slot `place` of the building level. All count from 1.
struct Move {
  int level = 0;
  int slot = 0;
  int place = 0;
  bool operator==(const Move&) const = default;
};

/// A further rule of play, which may look at the whole tower. It is asked only about moves that the
/// Rules allow, perhaps from several threads at once, and says whether the move may be made.
using MoveFilter = std::function<bool(const Tower& before, const Move& move)>;

/// Throws InputError if there is no such game, and LimitError if it is too large.
Tower start_tower(const Game& game);

/// The game that a legal tower comes from, since moves keep the number of blocks.
inline Game game_of(const Tower& tower, const Rules& rules) {
  return {tower.width(), static_cast<int>(tower.blocks() / tower.width()), rules};
}

/// The top level if it is incomplete, else the one above it.
inline int building_level(const Tower& tower) {
  return tower.height() + (tower.top().is_full() ? 1 : 0);
}

bool meets_support(const Level& level, Support support);

/// Makes the moves in turn. At one that is forbidden, throws IllegalMove, naming the rule, and
/// leaves the tower as that move found it.
void play(Tower& tower, std::span<const Move> moves, const Rules& rules);

inline void play(Tower& tower, const Move& move, const Rules& rules) {
  play(tower, std::span(&move, 1), rules);
}

/// Every move that `play` accepts, ordered by level, slot and place.
std::vector<Move> legal_moves(const Tower& tower, const Rules& rules);

/// The same moves without a list of them, since each of these blocks can go to each place.
struct MoveChoices {
  struct Block {
    int level = 0;
    int slot = 0;
  };
  std::vector<Block> blocks;
  std::vector<int> places;

  std::size_t size() const { return blocks.size() * places.size(); }
  /// The move that `legal_moves` has at this index. Requires index < size().
  Move operator[](std::size_t index) const {
    const Block& block = blocks[index / places.size()];
    return {block.level, block.slot, places[index % places.size()]};
  }
};

MoveChoices move_choices(const Tower& tower, const Rules& rules);

/// Why no moves lead from a start to this tower; nothing if some do. Linear in the height.
std::optional<std::string> why_illegal(const Tower& tower, const Rules& rules);

/// Throws InputError with that reason, if there is one.
void require_legal(const Tower& tower, const Rules& rules);

/// Moves from the start to a legal tower. All such lists are equally long; this one takes the
/// missing blocks from the bottom up. Throws InputError for an illegal tower.
std::vector<Move> moves_to(const Tower& tower, const Rules& rules);

}  // namespace jenga
