#include <ostream>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/game/search.hpp>

#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"
#include "tools/system/output_file.hpp"

namespace jenga::tools::search_command {
namespace {

struct Options {
  Game game;
  std::string method = "dp";
  std::optional<Shard> shard;
  std::optional<std::string> moves_file;
  Format format = Format::text;
};

std::optional<Maximum> search(const Options& options) {
  if (options.method == "exhaustive")
    return search_exhaustively(options.game, options.shard.value_or(Shard{}));
  if (options.shard) throw InputError("--shard needs --method exhaustive");
  if (options.method == "play") return search_by_play(options.game);
  return search_by_recurrence(options.game);
}

void write_moves(const std::string& path, const Game& game, const Maximum& maximum) {
  std::string text = fmt::format("# To genus {} in the game {}. Each move is LEVEL:SLOT:PLACE.\n",
                                 maximum.genus, describe(game));
  for (const Move& move : maximum.moves) text += to_string(move) + '\n';
  write_file(path, [&](std::ostream& out) { out << text; });
}

void print_moves(const Game& game, const std::vector<Move>& moves) {
  constexpr std::size_t most_shown = 1000;
  if (moves.empty()) return;
  if (moves.size() > most_shown) {
    print("\nThe moves are too many to list here; use --save-moves FILE or --json.\n");
    return;
  }
  print(
      "\nLevels count from the bottom. Slots count from the left as you face the blocks' ends:\n"
      "from the front for even levels, and from the right-hand side for odd ones.\n\n");
  for (std::size_t done = 0; done < moves.size(); ++done) {
    const Move& move = moves[done];
    print(fmt::format("{:>4}. {:<9} take slot {} of level {} to slot {} of level {}\n", done + 1,
                      to_string(move), move.slot, move.level, move.place,
                      game.levels + 1 + done / game.width));
  }
}

void print_text(const Options& options, const std::optional<Maximum>& maximum,
                std::optional<std::int64_t> formula) {
  if (maximum) print_tower(maximum->tower);
  print_item("Game", describe(options.game));
  const auto visited = maximum ? maximum->towers_visited : 0;
  print_item("Method", options.method +
                           (visited ? ", " + counted(static_cast<std::int64_t>(*visited), "tower") +
                                          " visited"
                                    : ""));
  if (options.shard)
    print_item("Shard", fmt::format("{}/{}", options.shard->index, options.shard->count));
  print_item("Maximum", maximum ? fmt::format("genus {}, after {}", maximum->genus,
                                              counted(std::ssize(maximum->moves), "move"))
                                : "none: the shard holds no tower");
  print_item("Formula", formula ? std::to_string(*formula) : "none: the paper's is for locked 1");
  if (maximum) print_moves(options.game, maximum->moves);
}

Record to_record(const Options& options, const std::optional<Maximum>& maximum,
                 std::optional<std::int64_t> formula) {
  const auto visited = maximum ? maximum->towers_visited : 0;
  return game_record(
      options.game,
      {{"method", options.method},
       {"shard",
        options.shard ? fmt::format("{}/{}", options.shard->index, options.shard->count) : Value()},
       {"max_genus", maximum ? maximum->genus : Value()},
       {"formula", formula},
       {"towers_visited", visited ? std::to_string(*visited) : Value()},
       {"tower", maximum ? to_string(maximum->tower) : Value()},
       {"moves", maximum ? to_strings(maximum->moves) : Value()}});
}

Exit run(const Options& options) {
  const Game& game = options.game;
  if (options.moves_file == "-" && options.format != Format::text)
    throw InputError("--save-moves - takes the place of --json and --csv");
  const std::optional<Maximum> maximum = search(options);
  const auto formula =
      game.rules.locked == 1 ? std::optional(formula_genus(game.width, game.levels)) : std::nullopt;
  if (options.moves_file == "-") {
    // The moves are the output, for `replay` to read.
  } else if (options.format == Format::text) {
    print_text(options, maximum, formula);
  } else {
    print_record(to_record(options, maximum, formula), options.format);
  }
  if (options.moves_file && maximum) write_moves(*options.moves_file, game, *maximum);

  // One shard of several may well fall short of the maximum.
  const bool is_whole = !options.shard || options.shard->count == 1;
  if (maximum && formula &&
      (maximum->genus > *formula || (is_whole && maximum->genus < *formula))) {
    throw CheckFailure(
        fmt::format("the search gives {}, but the formula gives {}", maximum->genus, *formula));
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand(
      "search", "The greatest genus in a game, and the moves to it", "jenga search 3 18");
  Options& options = command.runs(run);
  command.advise("exhaustive_towers", "use --method dp, or split the job with --shard");
  command.advise("walked_towers", "use --method dp");
  command.advise("exhaustive_width", "use --method dp");
  command.advise("played_towers", "use --method exhaustive or --method dp");
  command.advise("played_bits", "use --method exhaustive or --method dp");
  add_game(command, options.game);
  command.option("--method", "dp|exhaustive|play",
                 "A recurrence (default), every legal tower, or every move",
                 [&options](const std::string& text) {
                   parse_choice(text, {"dp", "exhaustive", "play"});
                   options.method = text;
                 });
  add_shard(command, options.shard);
  command.option("--save-moves", "FILE", "Write the moves for `replay`; - prints only them",
                 into(options.moves_file));
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::search_command
