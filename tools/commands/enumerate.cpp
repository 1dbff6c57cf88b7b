#include <fmt/format.h>

#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::enumerate_command {
namespace {

struct Options {
  Game game;
  std::optional<WantedGenus> genus;
  std::optional<std::int64_t> limit;
  std::optional<Shard> shard;
  Format format = Format::text;
};

Exit run(const Options& options) {
  const std::optional<std::int64_t> genus =
      options.genus ? std::optional(options.genus->in(options.game)) : std::nullopt;
  const Shard shard = options.shard.value_or(Shard{});
  const bool is_empty =
      print_words(options.format, options.limit, TowerStream::listed(options.game, genus, shard));
  if (is_empty && genus) {
    print_error((shard.count > 1 ? fmt::format("in shard {}/{}, ", shard.index, shard.count) : "") +
                no_tower_of_genus(options.game, *genus));
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand("enumerate", "List every legal tower of a game",
                                             "jenga enumerate 3 18 --genus 48");
  Options& options = command.runs(run);
  command.advise("counting_steps", "without --genus it needs no count");
  command.advise("counting_bytes", "without --genus it needs no count");
  command.advise("totalling_steps", "without --shard it needs no count");
  add_game(command, options.game);
  add_genus(command, "Only towers of this genus", options.genus);
  command.option("--limit", "C", "Stop after C towers", into(options.limit, 0));
  add_shard(command, options.shard);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::enumerate_command
