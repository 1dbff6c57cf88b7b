#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/solve.hpp>
#include <jenga/geometry/real_play.hpp>

#include "game/base/integer.hpp"
#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/tower_argument.hpp"
#include "tools/commands/commands.hpp"

namespace jenga::tools::solve_command {
namespace {

struct Options {
  TowerArgument tower;
  int levels = 0;
  NamedGame rules;
  bool standing = false;
  Format format = Format::text;
};

Tower load(const Options& options) {
  TowerArgument argument = options.tower;
  if (options.levels != 0) {
    const auto width = to_integer<int>(argument.text.value_or(""));
    if (!width || !argument.start.empty()) throw InputError("give N K or a tower, not both");
    argument.text.reset();
    argument.start = {{*width}, {options.levels}};
  }
  return argument.load();
}

Exit run(const Options& options) {
  const Tower tower = load(options);
  const Rules rules =
      to_game(options.rules, {.rules = {options.standing ? Support::any : Support::axis}}).rules;
  const auto [solution, classes] =
      options.standing ? solve_standing(tower, rules) : FilteredSolution{solve(tower, rules)};
  const Game game = game_of(tower, rules);
  std::optional<std::string> note;
  if (!options.standing && rules.support == Support::axis && game.width >= 4)
    note = "this rests on the axis rule, which is not full physics";

  const std::vector<std::string> moves = to_strings(solution.winning_moves);
  if (options.format == Format::text) {
    if (tower.height() != game.levels) print_tower(tower);
    print_item("Game", describe(game) + (options.standing ? ", standing" : ""));
    if (options.standing)
      print_item("Positions", with_commas(std::to_string(classes)) + ", up to reflection");
    print_outcome(solution.nim_value, moves);
    if (note) print_item("Note", *note + "; see --standing");
  } else {
    Record record = game_record(game, outcome_record(solution.nim_value, moves));
    record.insert(record.end(), {{"note", note}, {"tower", to_string(tower)}});
    if (options.standing)
      record.insert(record.end(), {{"standing", true}, {"classes", std::to_string(classes)}});
    print_record(record, options.format);
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand(
      "solve", "Who wins from a start or a legal tower, and how", "jenga solve 3 17");
  Options& options = command.runs(run);
  const std::string smaller =
      "try fewer levels or a later position; --support any has the fewest positions";
  command.advise("held_positions", smaller);
  command.advise("position_counters", smaller);
  command.advise("moves", "try fewer levels, or a narrower tower");
  command.advise("solved_width", "try a narrower tower");
  advise_on_real_positions(command, "leave out --standing, for the axis rule");
  options.tower.add_to(command, "A legal tower, as a file, a word or -; or N, before K");
  command.optional("K", "Levels at the start", into(options.levels, 2));
  add_rules(command, options.rules, "axis, or any with --standing", "1");
  add_standing(command, options.standing);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::solve_command
