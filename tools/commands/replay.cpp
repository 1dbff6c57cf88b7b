#include <fmt/format.h>

#include <jenga/game/notation.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/balance.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/input_file.hpp"

namespace jenga::tools::replay_command {
namespace {

struct Options {
  Game game;
  std::string moves_file;
  bool last_only = false;
  Format format = Format::text;
};

Record to_record(std::int64_t step, const Move& move, const Tower& tower) {
  return {{"step", step},
          {"move", to_string(move)},
          {"tower", to_string(tower)},
          {"genus", genus_by_runs(tower)},
          {"balanced", is_balanced(tower)}};
}

Exit run(const Options& options) {
  Tower tower = start_tower(options.game);
  const std::vector<Move> moves = InputFile(options.moves_file).read(read_moves);
  const Table table(options.format, to_record(0, {}, tower),
                    {{"step", "step"},
                     {"move", "move", -8},
                     {"genus", "genus"},
                     {"balanced", "balanced"},
                     {"tower", "tower", -1}});
  std::int64_t step = 0;
  for (const Move& move : moves) {
    ++step;
    try {
      play(tower, move, options.game.rules);
    } catch (const IllegalMove& error) {
      throw IllegalMove(
          fmt::format("step {}, move {}, is illegal: {}", step, to_string(move), error.what()));
    }
    if (!options.last_only || step == std::ssize(moves))
      table.print_row(to_record(step, move, tower));
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command =
      program.subcommand("replay", "Play moves, with the genus and the balance after each",
                         "echo 2:2:1 1:2:3 | jenga replay 3 4 -");
  Options& options = command.runs(run);
  add_game(command, options.game);
  command.required("MOVES", "A file of moves LEVEL:SLOT:PLACE, or - for stdin",
                   into(options.moves_file));
  command.flag("--last", "Check every move, but print only the last row", options.last_only);
  add_json_and_csv(command, options.format);
}

}  // namespace jenga::tools::replay_command
