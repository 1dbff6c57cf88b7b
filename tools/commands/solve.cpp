#include <jenga/game/notation.hpp>
#include <jenga/game/solve.hpp>
#include <jenga/geometry/standing.hpp>

#include "tools/cli/tower_argument.hpp"
#include "tools/commands/commands.hpp"

namespace jenga::tools::solve_command {
namespace {

struct Options {
  TowerArgument tower;
  std::optional<std::string> levels;
  bool standing = false;
  View view;
};

constexpr const char* axis_note = "this rests on the axis rule, which is not full physics";

/// Reads `N K` as `--start N K`, and fills in this command's own default rules.
TowerArgument argument_of(const Options& options) {
  TowerArgument argument = options.tower;
  argument.default_support = options.standing ? Support::any : Support::axis;
  if (!options.levels) return argument;
  argument.games.emplace().take_widths(*std::exchange(argument.text, std::nullopt));
  argument.games->take_levels(*options.levels);
  return argument;
}

/// At widths up to 3, the axis rule says exactly which towers stand.
bool rests_on_axis_rule(const Game& game, const Options& options) {
  return !options.standing && game.rules.support == Support::axis && game.width >= 4;
}

Solution solution_of(const GivenTower& given, const Options& options) {
  return options.standing ? solve_standing(given.tower, given.rules)
                          : solve(given.tower, given.rules);
}

Record to_record(const GivenTower& given, const Solution& solution, const Options& options) {
  const Game game = game_of(given.tower, given.rules);
  Record record = game_record(game, {{"tower", to_string(given.tower)}});
  record.update(outcome_record(solution.nim_value, to_strings(solution.winning_moves)));
  record["note"] = rests_on_axis_rule(game, options) ? Value(axis_note) : Value();
  if (options.standing)
    record.update({{"standing", true}, {"classes", std::to_string(solution.classes.value_or(0))}});
  return record;
}

void print_text(const GivenTower& given, const Solution& solution, const Options& options) {
  const Game game = game_of(given.tower, given.rules);
  if (given.tower.height() != game.levels) print_tower(given.tower);
  print_item("Game", to_string(game) + (options.standing ? ", standing" : ""));
  if (solution.classes)
    print_item("Positions", with_commas(std::to_string(*solution.classes)) + ", up to reflection");
  print_outcome(solution.nim_value, to_strings(solution.winning_moves));
  if (rests_on_axis_rule(game, options))
    print_item("Note", std::string(axis_note) + "; see --standing");
}

Exit print_batch(const TowerArgument& argument, const Options& options) {
  const Layout layout{to_record({Tower::full(1, 1), {}}, {}, options),
                      {{"nim_value", "nim-value"}, {"winner", "winner", -1}},
                      {"nim_value", "nim-value"}};
  const auto question = [&](const GivenTower& given) {
    return Answer{to_record(given, solution_of(given, options), options)};
  };
  // A solver cannot tell beforehand how much memory it will need.
  const auto is_large = [&](const Game& game) {
    return options.standing || game.width * std::int64_t{game.levels} > 100;
  };
  const Exit exit = print_towers(argument, options.view, layout, question, is_large);
  if (argument.games &&
      rests_on_axis_rule({argument.games->grid.widths.back(), 2, argument.rules()}, options))
    print_summary(std::string("From n = 4, ") + axis_note + "; see --standing.",
                  options.view.format);
  return exit;
}

Exit run(const Options& options) {
  const TowerArgument argument = argument_of(options);
  if (argument.is_batch() || options.view.is_table()) return print_batch(argument, options);
  const GivenTower given = argument.load();
  const Solution solution = solution_of(given, options);
  if (options.view.format == Format::text) {
    print_text(given, solution, options);
  } else {
    print_record(to_record(given, solution, options), options.view.format);
  }
  return Exit::done;
}

}  // namespace

void declare(CLI::App& command) {
  Options& options = on_run(command, run);
  options.tower.add_to(command, "A legal tower, as a file, a word or -; or N, before K");
  add_text(command, "K", "Levels at the start; N and K may be ranges", options.levels);
  add_rules(command, options.tower.given, "axis, or any with --standing");
  add_standing(command, options.standing);
  add_views(command, options.view);
  add_threads(command);
}

}  // namespace jenga::tools::solve_command
