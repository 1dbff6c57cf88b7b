#include <random>

#include <jenga/game/errors.hpp>
#include <jenga/geometry/real_play.hpp>

#include "game/base/integer.hpp"
#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/genus_argument.hpp"
#include "tools/cli/standing_option.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/word_stream.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::random_command {
namespace {

struct Options {
  Game game;
  std::optional<std::int64_t> count = 1;
  std::optional<std::uint64_t> seed;
  GenusArgument genus;
  bool by_play = false;
  bool standing = false;
  Format format = Format::text;
};

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

TowerStream towers(const Options& options, std::optional<std::int64_t> genus) {
  const std::uint64_t seed = options.seed ? *options.seed : fresh_seed();
  if (options.standing) return random_standing_games(options.game, seed);
  if (options.by_play) return TowerStream::played(options.game, seed);
  return TowerStream::sampled(options.game, seed, genus);
}

Exit run(const Options& options) {
  if (options.by_play && options.genus.is_given())
    throw InputError("give --genus or --play, not both");
  if (options.standing && !options.by_play) throw InputError("--standing needs --play");
  const std::optional<std::int64_t> genus = options.genus.in(options.game);
  const bool is_empty = print_words(options.format, options.count, towers(options, genus));
  if (is_empty && genus) print_error(no_tower_of_genus(options.game, *genus));
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command =
      program.subcommand("random", "Draw legal towers, uniformly or by random play",
                         "jenga random 3 18 --count 5 --seed 1");
  Options& options = command.runs(run);
  command.advise("counting_steps", "without --genus it reaches larger games");
  command.advise("counting_bytes", "without --genus it reaches larger games");
  command.advise("totalling_steps", "--play needs no count, but is not uniform");
  add_game(command, options.game);
  command.option("--count", "C", "How many (default 1)", into(options.count, 0));
  command.option(
      "--seed", "S", "The same seed gives the same towers everywhere (default: a new one)",
      [&options](const std::string& text) {
        options.seed = to_integer<std::uint64_t>(text);
        if (!options.seed)
          throw InputError(in_quotes(text) + " is not a whole number from 0 to 2^64 - 1");
      });
  options.genus.add_to(command, "Uniform among the towers of this genus");
  command.flag("--play", "The last tower of a game in which each legal move is equally likely",
               options.by_play);
  add_standing(command, options.standing);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::random_command
