#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <jenga/game/errors.hpp>
#include <jenga/game/rules.hpp>
#include <jenga/game/tower.hpp>

// Towers and moves as text; docs/formats.md has the details. Every reader throws InputError with
// the place of the fault.

namespace jenga {

/// `X` for a block and `.` for a gap, slot 1 first.
std::string to_string(const Level& level);

/// The tower's word: its levels, top first, joined by `/`, as in `X../XXX/X.X/X.X/.X.`.
std::string to_string(const Tower& tower);

/// `any` or `axis`.
std::string to_string(Support support);

/// The rule of exactly this name, if there is one.
std::optional<Support> support_named(std::string_view name);

/// `LEVEL:SLOT:PLACE`.
std::string to_string(const Move& move);

Tower parse_word(std::string_view word);
Move parse_move(std::string_view text);

/// Something that a reader passed over, or read in one of two possible ways. Show it to the user.
struct ReadingNote {
  Place place;
  std::string text;  ///< One printable line, such as `skipped 'My tower' as a title`.
};

/// Does what `read_tower_file` in tower_reader.hpp does, but has no notes to return. So it throws
/// InputError where a note would say that a level may have been lost or invented.
Tower read_tower(std::istream& in);

/// Does what `read_move_file` in move_reader.hpp does, but has no notes to return. So it throws
/// InputError where a note would say that a move may have been lost.
std::vector<Move> read_moves(std::istream& in);

}  // namespace jenga
