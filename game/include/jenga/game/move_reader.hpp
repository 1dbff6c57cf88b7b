#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <vector>

#include <jenga/game/notation.hpp>

// Reading moves from text, in the forms that docs/formats.md lists. Whatever is passed over, and
// could have been a move, is named in a note. Time is linear in the length of the text.

namespace jenga {

/// As much of a game as a move file names: in a header such as `game (3,18), support axis, locked
/// 1`, or in the fields `n`, `k`, `support` and `locked`. The numbers are not checked against any
/// limit.
struct NamedGame {
  std::optional<int> width = {};
  std::optional<int> levels = {};
  std::optional<Support> support = {};
  std::optional<int> locked = {};
};

/// The named game, with whatever it leaves open taken from `defaults`.
Game to_game(const NamedGame& named, const Game& defaults);

struct MoveFile {
  std::vector<Move> moves;
  NamedGame game;
  std::vector<ReadingNote> notes;
};

/// Reads one list of moves, which may be empty, and does not check that they are legal. Throws
/// InputError, with the place, for text that is no such list, and LimitError for too many moves.
MoveFile read_move_file(std::istream& in);

/// Reads the same texts, and hands out each move as soon as its line has arrived.
class MoveReader {
 public:
  /// The stream must outlive the reader. Throws InputError if it cannot be read.
  explicit MoveReader(std::istream& in);
  ~MoveReader();

  /// The next move, or nothing at the end. Throws what `read_move_file` throws.
  std::optional<Move> next();

  /// What the header names. It is complete once `next` has returned for the first time.
  NamedGame game() const;

  /// The notes made since the last call.
  std::vector<ReadingNote> take_notes();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace jenga
