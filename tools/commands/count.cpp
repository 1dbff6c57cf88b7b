#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <jenga/game/count.hpp>

#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::count_command {
namespace {

struct Options {
  Game game;
  bool total_only = false;
  bool by_symmetry = false;
  Format format = Format::text;
};

using ByGenus = std::map<std::int64_t, BigInt>;

/// The bars are logarithmic, or the rare high genera would have none.
void print_histogram(const ByGenus& by_genus, std::string_view title) {
  constexpr std::size_t longest_bar = 40;
  constexpr std::size_t most_digits = 36;
  const auto text_of = [](const BigInt& count) {
    const std::string digits = count.str();
    return digits.size() <= most_digits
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
  return fmt::format("{}", fmt::join(ranges, ", "));
}

void print_text(const Options& options, const BigInt& total, const std::optional<Census>& census) {
  print_item("Game", describe(options.game));
  print_item(options.by_symmetry ? "Classes" : "Towers", with_commas(total.str()));
  print_item("Longest", counted(most_moves(options.game), "move"));
  print_item("Tallest", counted(most_levels(options.game), "level"));
  if (!census) return;
  print_item("Mean genus", fmt::format("{:.6f}", census->mean_genus));
  print_item("Missing", census->missing_genera.empty()
                            ? "no genus below the greatest"
                            : "genus " + as_ranges(census->missing_genera));
  print_histogram(census->by_genus, options.by_symmetry ? "classes" : "towers");
}

void print_csv_rows(const Options& options, const ByGenus& by_genus) {
  const auto row = [&](const Value& genus, const Value& count) {
    return game_record(options.game,
                       {{"genus", genus}, {"towers", count}, {"symmetry", options.by_symmetry}});
  };
  const Table table(Format::csv, row({}, {}), {});
  for (const auto& [genus, count] : by_genus) table.print_row(row(genus, count.str()));
}

Record to_record(const Options& options, const BigInt& total, const std::optional<Census>& census) {
  Record counts;
  if (census) {
    for (const auto& [genus, count] : census->by_genus)
      counts.push_back({std::to_string(genus), count.str()});
  }
  return game_record(options.game, {{"total", total.str()},
                                    {"most_moves", most_moves(options.game)},
                                    {"by_genus", census ? counts : Value()},
                                    {"missing_genera", census ? census->missing_genera : Value()},
                                    {"mean_genus", census ? census->mean_genus : Value()},
                                    {"most_levels", most_levels(options.game)},
                                    {"symmetry", options.by_symmetry}});
}

Exit run(const Options& options) {
  const auto take_census = options.by_symmetry ? census_of_classes : census_of_towers;
  const auto count_total = options.by_symmetry ? count_classes : count_towers;
  std::optional<Census> census;
  if (!options.total_only) census = take_census(options.game);
  const BigInt total = census ? census->total : count_total(options.game);

  if (options.format == Format::text) {
    print_text(options, total, census);
  } else if (options.format == Format::csv && census) {
    print_csv_rows(options, census->by_genus);
  } else {
    print_record(to_record(options, total, census), options.format);
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand(
      "count", "Count a game's legal towers by genus, exactly", "jenga count 3 18 --support axis");
  Options& options = command.runs(run);
  command.advise("counting_steps", "--total is cheaper");
  command.advise("counting_bytes", "--total is cheaper");
  command.advise("totalling_steps", "only plain `enumerate` needs no count");
  add_game(command, options.game);
  command.flag("--total", "Only the total, which reaches much larger games", options.total_only);
  command.flag("--symmetry", "Count a tower and its reflections as one", options.by_symmetry);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::count_command
