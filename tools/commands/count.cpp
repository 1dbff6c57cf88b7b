#include <algorithm>

#include <fmt/format.h>

#include <jenga/game/count.hpp>

#include "game/base/task.hpp"
#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::count_command {
namespace {

struct Options {
  Grid grid;
  Rules rules;
  bool total_only = false;
  bool by_symmetry = false;
  Format format = Format::text;
};

using ByGenus = std::map<std::int64_t, BigInt>;

struct Counted {
  Game game;
  BigInt total = 0;
  std::optional<Census> census = {};

  Value max_genus() const { return census ? census->by_genus.rbegin()->first : Value(); }
  Value best_towers() const { return census ? census->by_genus.rbegin()->second.str() : Value(); }
  Value mean_genus() const { return census ? census->mean_genus : Value(); }
};

Counted count(const Game& game, const Options& options) {
  if (options.total_only) return {game, (options.by_symmetry ? count_classes : count_towers)(game)};
  const Census census = (options.by_symmetry ? census_of_classes : census_of_towers)(game);
  return {game, census.total, census};
}

/// The bars are logarithmic, or the rare high genera would have none.
void print_histogram(const ByGenus& by_genus, std::string_view title) {
  constexpr std::size_t longest_bar = 40;
  constexpr std::size_t most_digits = 36;
  const auto text_of = [](const BigInt& count) {
    const std::string digits = count.str();
    return digits.size() <= most_digits || !output_is_terminal()
               ? with_commas(digits)
               : fmt::format("{}.{}e+{}", digits[0], digits.substr(1, 5), digits.size() - 1);
  };
  std::size_t most_bits = 1;
  std::size_t width = title.size();
  for (const auto& [genus, count] : by_genus) {
    most_bits = std::max<std::size_t>(most_bits, msb(count));
    width = std::max(width, text_of(count).size());
  }
  print(fmt::format("\n{:>6}  {:>{}}  (bars on a log scale)\n", "genus", title, width));
  for (const auto& [genus, count] : by_genus) {
    print(fmt::format("{:>6}  {:>{}}  {}\n", genus, text_of(count), width,
                      std::string(1 + (longest_bar - 1) * msb(count) / most_bits, '#')));
  }
}

/// `16, 20, 31..35`.
std::string as_ranges(const std::vector<std::int64_t>& numbers) {
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(numbers[first])
                                   : fmt::format("{}..{}", numbers[first], numbers[last]));
  }
  return joined(ranges, ", ");
}

void print_text(const Counted& result, const Options& options) {
  const auto& [game, total, census] = result;
  print_item("Game", describe(game));
  print_item(options.by_symmetry ? "Classes" : "Towers", with_commas(total.str()));
  print_item("Longest", counted(most_moves(game), "move"));
  print_item("Tallest", counted(most_levels(game), "level"));
  if (!census) return;
  print_item("Mean genus", fmt::format("{:.6f}", census->mean_genus));
  print_item("Missing", census->missing_genera.empty()
                            ? "no genus below the greatest"
                            : "genus " + as_ranges(census->missing_genera));
  print_histogram(census->by_genus, options.by_symmetry ? "classes" : "towers");
}

void print_csv_rows(const Counted& result, const Options& options) {
  const auto row = [&](const Value& genus, const Value& count) {
    return game_record(result.game,
                       {{"genus", genus}, {"towers", count}, {"symmetry", options.by_symmetry}});
  };
  const Table table(Format::csv, row({}, {}), {});
  for (const auto& [genus, count] : result.census->by_genus)
    table.print_row(row(genus, count.str()));
}

Record to_record(const Counted& result, const Options& options) {
  const auto& [game, total, census] = result;
  Record counts;
  if (census) {
    for (const auto& [genus, count] : census->by_genus)
      counts.push_back({std::to_string(genus), count.str()});
  }
  return game_record(game, {{"total", total.str()},
                            {"most_moves", most_moves(game)},
                            {"by_genus", census ? counts : Value()},
                            {"missing_genera", census ? census->missing_genera : Value()},
                            {"mean_genus", result.mean_genus()},
                            {"most_levels", most_levels(game)},
                            {"symmetry", options.by_symmetry},
                            {"max_genus", result.max_genus()},
                            {"best_towers", result.best_towers()}});
}

void print_row_for_each(const std::vector<Game>& games, const Options& options) {
  const auto row = [&](const Counted& result) {
    Record record = game_record(result.game, {{"total", result.total.str()},
                                              {"max_genus", result.max_genus()},
                                              {"best_towers", result.best_towers()},
                                              {"mean_genus", result.mean_genus()}});
    if (options.by_symmetry) record.push_back({"symmetry", true});
    return record;
  };
  const Task task("games", games.size());
  // The largest game is counted first, so that a grid past a limit is refused at once.
  const Counted largest = count(games.back(), options);
  const int digits = std::min(static_cast<int>(largest.total.str().size()), 40);
  const Table table(options.format, row(largest),
                    {{"n", "n", 4},
                     {"k", "k", 4},
                     {"max_genus", "greatest genus"},
                     {"mean_genus", "mean genus", 12},
                     {"best_towers", options.by_symmetry ? "best classes" : "best towers", 14},
                     {"total", options.by_symmetry ? "all classes" : "all towers", digits}});
  for (const Game& game : games) {
    table.print_row(row(&game == &games.back() ? largest : count(game, options)));
    flush_output();
    task.advance();
  }
}

Exit run(const Options& options) {
  const std::vector<Game> games = options.grid.games(options.rules);
  if (games.size() > 1) {
    print_row_for_each(games, options);
    return Exit::done;
  }
  const Counted result = count(games.front(), options);
  if (options.format == Format::text) {
    print_text(result, options);
  } else if (options.format == Format::csv && result.census) {
    print_csv_rows(result, options);
  } else {
    print_record(to_record(result, options), options.format);
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand(
      "count", "Count the legal towers of a game by genus, or of each game in a range",
      "jenga count 5 3..8");
  Options& options = command.runs(run);
  command.advise("counting_steps", "--total is cheaper");
  command.advise("counting_bytes", "--total is cheaper");
  command.advise("totalling_steps", "only plain `enumerate` needs no count");
  add_grid(command, options.grid);
  add_rules(command, options.rules);
  command.flag("--total", "Only the total, which reaches much larger games", options.total_only);
  command.flag("--symmetry", "Count a tower and its reflections as one", options.by_symmetry);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::count_command
