#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <vector>

#include <jenga/game/notation.hpp>

// Reading towers from text, in the forms that docs/formats.md lists. Whatever is passed over, and
// could have been a level, is named in a note. Time is linear in the length of the text.

namespace jenga {

struct TowerFile {
  Tower tower;
  std::vector<ReadingNote> notes;
};

/// Reads the one tower that the text holds: a level on each line, a word, or JSON or a table with a
/// field `tower`. It keeps the text in memory. Throws InputError, with the place, if there is no
/// tower, a faulty one or a second one, and LimitError if the text or the tower is too large.
TowerFile read_tower_file(std::istream& in);

/// Reads any number of towers, each as soon as its last line has arrived. A tower is a word on a
/// line, a field `tower` of JSON or of a table, or levels that are numbered down to 1.
class TowerReader {
 public:
  /// The stream must outlive the reader. Throws InputError if it cannot be read.
  explicit TowerReader(std::istream& in);
  ~TowerReader();

  /// The next tower, or nothing at the end. Throws InputError or LimitError for a faulty one, and
  /// may then be called again for those after it. Binary data ends the text.
  std::optional<Tower> next();

  /// The number of the line where the last tower or fault begins.
  std::int64_t line() const;

  /// The notes made since the last call.
  std::vector<ReadingNote> take_notes();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace jenga
