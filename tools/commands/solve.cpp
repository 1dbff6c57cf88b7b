#include <algorithm>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/solve.hpp>

#include "game/base/integer.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/tower_argument.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/outcome.hpp"

namespace jenga::tools::solve_command {
namespace {

struct Options {
  TowerArgument tower;
  int levels = 0;
  Rules rules{Support::axis};
  Format format = Format::text;
};

Tower load(const Options& options) {
  TowerArgument argument = options.tower;
  if (options.levels != 0) {
    const auto width = to_integer<int>(argument.text.value_or(""));
    if (!width || !argument.start.empty()) throw InputError("give N K or a tower, not both");
    argument.text.reset();
    argument.start = {*width, options.levels};
  }
  return argument.load();
}

Exit run(const Options& options) {
  const Tower tower = load(options);
  const Solution solution = solve(tower, options.rules);
  const Game game{tower.width(), static_cast<int>(tower.blocks() / tower.width()), options.rules};
  std::optional<std::string> note;
  if (game.rules.support == Support::axis && game.width >= 5 && game.width % 2 == 1) {
    note = "this rests on the axis rule, which is not full physics";
  }

  const std::vector<std::string> moves = to_strings(solution.winning_moves);
  if (options.format == Format::text) {
    if (tower.height() != game.levels) print_tower(tower);
    print_item("Game", describe(game));
    print_outcome(solution.nim_value, moves);
    if (note) print_item("Note", *note);
  } else {
    Record record = game_record(game, outcome_record(solution.nim_value, moves));
    record.insert(record.end(), {{"note", note}, {"tower", to_string(tower)}});
    print_record(record, options.format);
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand(
      "solve", "Who wins from a start or a legal tower, and how", "jenga solve 3 17");
  Options& options = command.runs(run);
  options.tower.add_to(command, "A legal tower, as a file, a word or -; or N, before K");
  command.optional("K", "Levels at the start", into(options.levels, 2));
  add_rules(command, options.rules);
  add_json_and_csv(command, options.format);
}

}  // namespace jenga::tools::solve_command
