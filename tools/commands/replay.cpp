#include <jenga/game/move_reader.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/jobs.hpp>

#include "game/base/task.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/input_file.hpp"

namespace jenga::tools::replay_command {
namespace {

struct Options {
  Game game;
  std::string moves_file;
  bool last_only = false;
  bool standing = false;
  Format format = Format::text;
};

std::vector<Column> columns(const Options& options) {
  std::vector<Column> columns{{"step", "step"},
                              {"move", "move", -8},
                              {"genus", "genus"},
                              {"balanced", "balanced"},
                              {"tower", "tower", -1}};
  if (options.standing) columns.insert(columns.end() - 1, {"verdict", "verdict", -10});
  return columns;
}

/// Plays moves one by one, and prints the table.
class Replay {
 public:
  Replay(const Options& options, Tower start)
      : options_(options),
        tower_(std::move(start)),
        table_(options.format, row(tower_), columns(options)) {}

  void make(const Move& move) {
    last_ = move;
    try {
      replay_move(tower_, ++step_, move, options_.game.rules, options_.standing);
    } catch (const Collapse& collapse) {
      // A fall gets a last row, which shows the tower at that moment.
      table_.print_row(row(collapse.tower, collapse.verdict));
      throw;
    }
    if (options_.standing) task_.advance();
    if (!options_.last_only) table_.print_row(row(tower_));
  }

  void finish() const {
    if (options_.last_only && step_ > 0) table_.print_row(row(tower_));
  }

 private:
  Record row(const Tower& tower, std::optional<Verdict> verdict = Verdict::stands) const {
    Record record{{"step", step_},
                  {"move", to_string(last_)},
                  {"tower", to_string(tower)},
                  {"genus", genus_by_runs(tower)},
                  {"balanced", is_balanced(tower)}};
    if (options_.standing)
      record.push_back({"verdict", verdict ? verdict_name(*verdict) : Value()});
    return record;
  }

  const Options& options_;
  Tower tower_;
  std::int64_t step_ = 0;
  Move last_;
  Table table_;
  Task task_{"moves"};
};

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
    NamedGame named = reader.game();
    // Statics takes the place of the support rule, so a file's own rule is no sign of a mistake.
    if (options.standing) named.support.reset();
    note_other_game(file.name(), named, options.game);

    Replay replay(options, start);
    for (const Move& move : first_moves) replay.make(move);
    while (const auto move = reader.next()) {
      file.print_notes(reader.take_notes());
      replay.make(*move);
    }
    file.print_notes(reader.take_notes());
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
  add_standing(command, options.standing);
  add_json_and_csv(command, options.format);
}

}  // namespace jenga::tools::replay_command
