#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <jenga/game/notation.hpp>
#include <jenga/game/tower_stream.hpp>

#include "tools/report/table.hpp"

// The parts that the commands' reports share.

namespace jenga::tools {

/// Under a text table, and on stderr beside any other.
void print_summary(std::string_view text, Format format);

/// A line of a text report: a label, and a value beside it.
void print_item(std::string_view label, std::string_view value);

/// The tower as it stands, beside the numbers of its levels; a terminal is spared a large one.
void print_tower(const Tower& tower);

/// Calls `print_next` until it returns false, but at most so often, and returns whether it failed
/// at once. A reader that leaves has had all that it wanted, so a closed pipe is an ordinary end.
bool print_list(std::optional<std::int64_t> most, const std::function<bool()>& print_next);

/// Prints the towers in that way, one word a line.
bool print_words(Format format, std::optional<std::int64_t> most, Stream<Tower> towers);

/// Who wins an impartial game, as `solve` and `classic` both report it.
Record outcome_record(int nim_value, const std::vector<std::string>& winning_moves);
void print_outcome(int nim_value, const std::vector<std::string>& winning_moves);

/// `no tower has genus 9 in the game (5,3), support any, locked 1`.
std::string no_tower_of_genus(const Game& game, std::int64_t genus);

}  // namespace jenga::tools
