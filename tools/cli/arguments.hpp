#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <jenga/game/move_reader.hpp>
#include <jenga/game/rules.hpp>
#include <jenga/game/shard.hpp>
#include <jenga/geometry/grid.hpp>
#include <jenga/geometry/jobs.hpp>

#include "tools/cli/command.hpp"
#include "tools/report/report.hpp"

// The arguments that several commands share.

namespace jenga::tools {

/// Throws InputError unless the text is a whole number from `least` to `most`.
std::int64_t parse_number(const std::string& text, std::int64_t least, std::int64_t most);

/// The numbers in a list such as `2..5,9`, in rising order and each once. Throws InputError for
/// other text or a number below `least`, and LimitError for too many.
std::vector<int> parse_ranges(std::string_view text, int least);

Command::Take into(int& value, int least);
Command::Take into(std::optional<std::int64_t>& value, std::int64_t least);
Command::Take into(std::optional<std::string>& value);
Command::Take into(std::string& value);

void add_json_and_csv(Command command, Format& format);
void add_rules(Command command, Rules& rules);

/// For a command whose rules depend on more than these options. It sets only those that are given,
/// and the two texts tell the help what the others come to.
void add_rules(Command command, NamedGame& given, std::string_view default_support,
               std::string_view default_locked);

/// `N`, `K` and the rules.
void add_game(Command command, Game& game);

/// Says so on stderr if the moves of this file were written for another game than is played.
void note_other_game(std::string_view file, const NamedGame& named, const Game& played);

/// The ranges `N` and `K`. A grid that holds defaults makes them optional, and also takes them as
/// `--n` and `--k`.
void add_grid(Command command, Grid& grid);

/// `--genus G`, where G is a number, or `max` for the greatest in the game.
void add_genus(Command command, const std::string& help, std::optional<WantedGenus>& genus);

/// Adds `--standing`, and the way round the limits of statics.
void add_standing(Command command, bool& standing);

/// The way round the limits on visiting every position of standing play.
void advise_on_real_positions(Command command, const std::string& way_round);

void add_shard(Command command, std::optional<Shard>& shard);
void add_threads(Command command);

}  // namespace jenga::tools
