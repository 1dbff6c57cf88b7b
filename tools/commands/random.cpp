#include <jenga/geometry/jobs.hpp>

#include "game/base/integer.hpp"
#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::random_command {
namespace {

struct Options {
  RandomJob job;
  std::optional<std::int64_t> count = 1;
  Format format = Format::text;
};

Exit run(const Options& options) {
  const RandomJob& job = options.job;
  const bool is_empty = print_words(options.format, options.count, random_towers(job));
  if (is_empty && job.genus) print_error(no_tower_of_genus(job.game, job.genus->in(job.game)));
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
  add_game(command, options.job.game);
  command.option("--count", "C", "How many (default 1)", into(options.count, 0));
  command.option(
      "--seed", "S", "The same seed gives the same towers everywhere (default: a new one)",
      [&options](const std::string& text) {
        options.job.seed = to_integer<std::uint64_t>(text);
        if (!options.job.seed)
          throw InputError(in_quotes(text) + " is not a whole number from 0 to 2^64 - 1");
      });
  add_genus(command, "Draw only among the towers of this genus", options.job.genus);
  command.flag("--play", "The last tower of a game in which each legal move is equally likely",
               options.job.play);
  add_standing(command, options.job.standing);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::random_command
