#include <algorithm>

#include <boost/algorithm/string/join.hpp>

#include <jenga/game/count.hpp>

#include "tools/commands/commands.hpp"

namespace jenga::tools::count_command {
namespace {

struct Options {
  Ranges ranges;
  NamedGame given;
  bool total_only = false;
  CountOptions counting;
  View view;
};

using ByGenus = std::map<std::int64_t, BigInt>;

struct Counted {
  Game game;
  BigInt total = 0;
  std::optional<Census> census = {};
};

Counted count(const Game& game, const Options& options) {
  if (options.total_only) return {game, count_towers(game, options.counting)};
  const Census census = take_census(game, options.counting);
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
  return boost::join(ranges, ", ");
}

void print_text(const Counted& result, const Options& options) {
  const auto& [game, total, census] = result;
  print_item("Game", to_string(game));
  print_item(options.counting.symmetry ? "Classes" : "Towers", with_commas(total.str()));
  print_item("Longest", counted(most_moves(game), "move"));
  print_item("Tallest", counted(most_levels(game), "level"));
  if (!census) return;
  print_item("Mean genus", fmt::format("{:.6f}", census->mean_genus));
  print_item("Missing", census->missing_genera.empty()
                            ? "no genus below the greatest"
                            : "genus " + as_ranges(census->missing_genera));
  print_histogram(census->by_genus, options.counting.symmetry ? "classes" : "towers");
}

void print_csv_rows(const Counted& result, const Options& options) {
  const auto row = [&](const Value& genus, const Value& count) {
    return game_record(
        result.game,
        {{"genus", genus}, {"towers", count}, {"symmetry", options.counting.symmetry}});
  };
  const Table table(Format::csv, row({}, {}));
  for (const auto& [genus, count] : result.census->by_genus)
    table.print_row(row(genus, count.str()));
}

Record to_record(const Counted& result, const Options& options) {
  const auto& [game, total, census] = result;
  Record record = game_record(
      game, {{"symmetry", options.counting.symmetry},
             {"total", total.str()},
             {"max_genus", census ? Value(census->by_genus.rbegin()->first) : Value()},
             {"best_towers", census ? Value(census->by_genus.rbegin()->second.str()) : Value()},
             {"mean_genus", census ? Value(census->mean_genus) : Value()},
             {"missing_genera", census ? Value(census->missing_genera) : Value()},
             {"most_moves", most_moves(game)},
             {"most_levels", most_levels(game)}});
  if (options.view.format != Format::json) return record;
  Value& by_genus = record["by_genus"];
  if (!census) return record;
  // Each key is new, so it is appended without the search that would make this quadratic.
  Value::object_t counts;
  for (const auto& [genus, towers] : census->by_genus)
    counts.emplace_back(std::to_string(genus), towers.str());
  by_genus = std::move(counts);
  return record;
}

Exit print_batch(const Options& options, const Rules& rules) {
  const std::string things = options.counting.symmetry ? "classes" : "towers";
  const Column best{"best_towers", "best " + things, 14};
  const Column all{"total", "all " + things, -1};
  const Layout layout{
      to_record({}, options),
      {{"max_genus", "greatest genus"}, {"mean_genus", "mean genus", 12}, best, all},
      options.total_only ? all : best};
  const auto answer = [&](const Game& game) {
    return Answer{to_record(count(game, options), options)};
  };
  // From about here a table of counts takes many megabytes, and keeps every core busy by itself.
  const auto is_large = [](const Game& game) {
    return std::int64_t{game.width} * game.levels > 200;
  };
  return print_games({options.ranges.grid, rules, layout, answer, is_large}, options.view);
}

Exit run(const Options& options) {
  const Rules rules = rules_of(options.given);
  if (options.ranges.is_range || options.view.is_table()) return print_batch(options, rules);
  const Counted result = count(options.ranges.first_game(rules), options);
  if (options.view.format == Format::text) {
    print_text(result, options);
  } else if (options.view.format == Format::csv && result.census) {
    print_csv_rows(result, options);
  } else {
    print_record(to_record(result, options), options.view.format);
  }
  return Exit::done;
}

}  // namespace

void declare(CLI::App& command) {
  Options& options = on_run(command, run);
  add_ranges(command, options.ranges);
  add_rules(command, options.given);
  command.add_flag("--total", options.total_only,
                   "Only the total, which reaches much larger games");
  command.add_flag("--symmetry", options.counting.symmetry,
                   "Count a tower and its reflections as one");
  add_views(command, options.view);
  add_threads(command);
}

}  // namespace jenga::tools::count_command
