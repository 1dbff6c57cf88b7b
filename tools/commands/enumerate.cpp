#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/word_stream.hpp"

namespace jenga::tools::enumerate_command {
namespace {

struct Options {
  Game game;
  std::optional<std::int64_t> genus;
  std::optional<std::int64_t> limit;
  std::optional<Shard> shard;
  Format format = Format::text;
};

Exit run(const Options& options) {
  print_words(options.format, options.limit, [&](const TowerVisitor& visit) {
    enumerate_towers(options.game, visit, options.genus, options.shard.value_or(Shard{}));
  });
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
  command.option("--genus", "G", "Only towers of this genus", into(options.genus, 0));
  command.option("--limit", "C", "Stop after C towers", into(options.limit, 0));
  add_shard(command, options.shard);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::enumerate_command
