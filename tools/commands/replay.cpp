#include <utility>

#include <fmt/format.h>

#include <jenga/game/move_reader.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/real_play.hpp>
#include <jenga/geometry/standing.hpp>

#include "game/base/task.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/standing_option.hpp"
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

/// The verdict on a tower that does not stand, unless it is too large to tell which of the two.
std::optional<Verdict> verdict_on_fallen(const Tower& tower) {
  try {
    return decide_standing(tower).verdict;
  } catch (const LimitError&) {
    return std::nullopt;
  }
}

/// Plays moves one by one, and prints the table.
class Replay {
 public:
  Replay(const Options& options, Tower start)
      : options_(options),
        tower_(std::move(start)),
        table_(options.format, row(tower_), columns(options)) {}

  void make(const Move& move) {
    ++step_;
    last_ = move;
    try {
      const auto before = options_.standing ? std::optional(tower_) : std::nullopt;
      play(tower_, move, options_.game.rules);
      if (before) require_standing(*before, move);
    } catch (const IllegalMove& error) {
      throw at_step(step_, move, error);
    }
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

  /// A fall gets a last row, which shows the tower at that moment.
  void require_standing(const Tower& before, const Move& move) const {
    task_.advance();
    const std::optional<Fall> fall = fall_during(before, move);
    if (!fall) return;
    const std::optional<Verdict> verdict = verdict_on_fallen(fall->tower);
    table_.print_row(row(fall->tower, verdict));
    const char* const fate = verdict == Verdict::falls ? "falls" : "is borderline";
    throw IllegalMove(fmt::format("the tower {} once the block is {}",
                                  verdict ? fate : "does not stand",
                                  fall->is_placed ? "placed" : "lifted"));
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
