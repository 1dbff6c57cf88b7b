#include <utility>

#include <fmt/format.h>

#include <jenga/game/move_reader.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/balance.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"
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

/// Plays moves one by one, and prints the table.
class Replay {
 public:
  Replay(const Options& options, Tower start)
      : options_(options),
        tower_(std::move(start)),
        table_(options.format, to_record(0, {}, tower_),
               {{"step", "step"},
                {"move", "move", -8},
                {"genus", "genus"},
                {"balanced", "balanced"},
                {"tower", "tower", -1}}) {}

  void make(const Move& move) {
    ++step_;
    last_ = move;
    try {
      play(tower_, move, options_.game.rules);
    } catch (const IllegalMove& error) {
      throw IllegalMove(
          fmt::format("step {}, move {}, is illegal: {}", step_, to_string(move), error.what()));
    }
    if (!options_.last_only) print_row();
  }

  void finish() const {
    if (options_.last_only && step_ > 0) print_row();
  }

 private:
  void print_row() const { table_.print_row(to_record(step_, last_, tower_)); }

  const Options& options_;
  Tower tower_;
  Table table_;
  std::int64_t step_ = 0;
  Move last_;
};

void note_other_game(const InputFile& file, const NamedGame& named, const Game& game) {
  const std::string theirs = describe(to_game(named, game));
  if (theirs == describe(game)) return;
  print_error(fmt::format("{}: the moves are for the game {}, but are played in {}", file.name(),
                          theirs, describe(game)));
}

Exit run(const Options& options) {
  const Tower start = start_tower(options.game);
  InputFile file(options.moves_file);
  file.read([&](std::istream& in) {
    MoveReader reader(in);
    // A file is checked whole before any row is printed. A pipe is answered move by move.
    const bool is_whole = file.is_regular();
    std::vector<Move> first_moves;
    while (const auto move = reader.next()) {
      first_moves.push_back(*move);
      if (!is_whole) break;
    }
    file.print_notes(reader.take_notes());
    note_other_game(file, reader.game(), options.game);

    Replay replay(options, start);
    for (const Move& move : first_moves) replay.make(move);
    while (const auto move = reader.next()) {
      file.print_notes(reader.take_notes());
      replay.make(*move);
    }
    replay.finish();
  });
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command =
      program.subcommand("replay", "Play moves, with the genus and the balance after each",
                         "echo 2:2:1 1:2:3 | jenga replay 3 4 -");
  Options& options = command.runs(run);
  add_game(command, options.game);
  command.required("MOVES",
                   "A file of moves LEVEL:SLOT:PLACE or of output with moves, or - for stdin",
                   into(options.moves_file));
  command.flag("--last", "Check every move, but print only the last row", options.last_only);
  add_json_and_csv(command, options.format);
}

}  // namespace jenga::tools::replay_command
