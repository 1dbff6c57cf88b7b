#include <random>

#include <jenga/game/errors.hpp>

#include "game/base/integer.hpp"
#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/word_stream.hpp"

namespace jenga::tools::random_command {
namespace {

struct Options {
  Game game;
  std::optional<std::int64_t> count = 1;
  std::optional<std::uint64_t> seed;
  Format format = Format::text;
};

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

Exit run(const Options& options) {
  print_words(options.format, options.count, [&](const TowerVisitor& visit) {
    sample_towers(options.game, options.seed ? *options.seed : fresh_seed(), visit);
  });
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand("random", "Draw legal towers, exactly uniformly",
                                             "jenga random 3 18 --count 5 --seed 1");
  Options& options = command.runs(run);
  add_game(command, options.game);
  command.option("--count", "C", "How many (default 1)", into(options.count, 0));
  command.option(
      "--seed", "S", "The same seed gives the same towers everywhere (default: a new one)",
      [&options](const std::string& text) {
        options.seed = to_integer<std::uint64_t>(text);
        if (!options.seed)
          throw InputError(in_quotes(text) + " is not a whole number from 0 to 2^64 - 1");
      });
  add_json_and_csv(command, options.format);
}

}  // namespace jenga::tools::random_command
