#include <algorithm>

#include <fmt/format.h>

#include <jenga/game/count.hpp>
#include <jenga/game/errors.hpp>

#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::count_command {
namespace {

struct Options {
  Game game;
  bool total_only = false;
  Format format = Format::text;
};

using ByGenus = std::map<std::int64_t, BigInt>;

/// The bars are logarithmic, or the rare high genera would have none.
void print_histogram(const ByGenus& by_genus) {
  constexpr std::size_t longest_bar = 40;
  constexpr std::size_t most_digits = 36;
  const auto text_of = [](const BigInt& count) {
    const std::string digits = count.str();
    return digits.size() <= most_digits
               ? with_commas(digits)
               : fmt::format("{}.{}e+{}", digits[0], digits.substr(1, 5), digits.size() - 1);
  };
  std::size_t most_bits = 1;
  std::size_t width = 6;
  for (const auto& [genus, count] : by_genus) {
    most_bits = std::max<std::size_t>(most_bits, msb(count));
    width = std::max(width, text_of(count).size());
  }
  print(fmt::format("\n{:>6}  {:>{}}  (bars on a log scale)\n", "genus", "towers", width));
  for (const auto& [genus, count] : by_genus) {
    print(fmt::format("{:>6}  {:>{}}  {}\n", genus, text_of(count), width,
                      std::string(1 + (longest_bar - 1) * msb(count) / most_bits, '#')));
  }
}

Exit run(const Options& options) {
  const Game& game = options.game;
  const ByGenus by_genus = options.total_only ? ByGenus() : count_by_genus(game);
  const BigInt total = count_towers(game);
  BigInt sum = 0;
  for (const auto& [genus, count] : by_genus) sum += count;
  if (!options.total_only && sum != total)
    throw CheckFailure("the counts by genus do not add up to the total");

  if (options.format == Format::text) {
    print_item("Game", describe(game));
    print_item("Towers", with_commas(total.str()));
    print_item("Longest", counted(most_moves(game), "move"));
    if (!options.total_only) print_histogram(by_genus);
  } else if (options.format == Format::csv && !options.total_only) {
    const Table table(Format::csv, game_record(game, {{"genus", {}}, {"towers", {}}}), {});
    for (const auto& [genus, count] : by_genus)
      table.print_row(game_record(game, {{"genus", genus}, {"towers", count.str()}}));
  } else {
    Record counts;
    for (const auto& [genus, count] : by_genus)
      counts.push_back({std::to_string(genus), count.str()});
    print_record(game_record(game, {{"total", total.str()},
                                    {"most_moves", most_moves(game)},
                                    {"by_genus", options.total_only ? Value() : counts}}),
                 options.format);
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
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::count_command
