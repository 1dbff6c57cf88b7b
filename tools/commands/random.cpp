#include <jenga/game/count.hpp>
#include <jenga/geometry/standing.hpp>

#include "game/base/limits.hpp"
#include "game/base/text.hpp"
#include "tools/commands/commands.hpp"

namespace jenga::tools::random_command {
namespace {

struct Options {
  NamedGame given;
  SampleOptions sample;
  std::int64_t count = 1;
  bool play = false;
  bool standing = false;
  Format format = Format::text;
};

Record to_record(const Game& game, const PlayedGame& played) {
  const Peak peak = peak_of(game, played.moves);
  Record record{{"tower", to_string(played.tower)},
                {"moves", to_strings(played.moves)},
                {"genus", genus_by_runs(played.tower)},
                {"peak_genus", peak.genus},
                {"peak_move", peak.move}};
  record.update(game_record(game));
  return record;
}

void print_games_played(const Game& game, const Options& options) {
  Stream<PlayedGame> games = options.standing ? random_standing_games(game, options.sample.seed)
                                              : random_games(game, options.sample.seed);
  if (options.format == Format::text) {
    print_words(Format::text, options.count, Stream<Tower>([&] { return games.next()->tower; }));
    return;
  }
  limits.moves.check(most_moves(game));
  const Table table(options.format, to_record(game, {start_tower(game), {}}));
  print_list(options.count, [&] {
    table.print_row(to_record(game, games.next().value()));
    return true;
  });
}

Exit run(const Options& options) {
  const Game game = to_game(options.given, {});
  if (options.play) {
    print_games_played(game, options);
  } else if (print_words(options.format, options.count, random_towers(game, options.sample))) {
    print_error(no_tower_of_genus(game, options.sample.genus.value().in(game)));
  }
  return Exit::done;
}

}  // namespace

void declare(CLI::App& command) {
  Options& options = on_run(command, run);
  add_game(command, options.given);
  add_number<std::int64_t>(command, "--count", "How many (default 1)", options.count, 0)
      ->type_name("C");
  const auto take_seed = [&seed = options.sample.seed](const std::string& text) {
    seed = to_integer<std::uint64_t>(text);
    if (!seed) throw InputError(in_quotes(text) + " is not a whole number from 0 to 2^64 - 1");
  };
  add_text(command, "--seed", "The same seed gives the same towers everywhere (default: a new one)",
           take_seed)
      ->type_name("S");
  add_genus(command, "Draw only among the towers of this genus", options.sample.genus);
  command
      .add_flag(
          "--play", options.play,
          "The last tower of a game of random moves; JSON and CSV also have the moves and the peak")
      ->excludes("--genus");
  add_standing(command, options.standing)->needs("--play");
  add_formats(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::random_command
