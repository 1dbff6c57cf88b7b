#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
std::string name_of(Support support);

/// `LEVEL:SLOT:PLACE`.
std::string to_string(const Move& move);

Tower parse_word(std::string_view word);
Move parse_move(std::string_view text);

/// The tower on a line that holds one word, perhaps in quotes and perhaps with a comment after it.
/// A blank line or a comment gives nothing.
std::optional<Tower> parse_word_line(std::string_view line);

/// Reads a tower file, as typed or as saved by a spreadsheet: one level a line, or one word.
Tower read_tower(std::istream& in);

/// Reads moves separated by white space, commas or semicolons.
std::vector<Move> read_moves(std::istream& in);

}  // namespace jenga
