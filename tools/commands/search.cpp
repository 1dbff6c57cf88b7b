#include <ostream>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/game_lengths.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/game/search.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/real_play.hpp>

#include "game/base/task.hpp"
#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/genus_argument.hpp"
#include "tools/cli/standing_option.hpp"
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
  bool by_move = false;
  GenusArgument genus;
  bool standing = false;
  Format format = Format::text;
};

struct Found {
  std::optional<Maximum> maximum;
  /// The recurrence's maximum, if a game that stands was to reach it.
  std::optional<std::int64_t> bound = {};
};

Found search(const Options& options) {
  const Game& game = options.game;
  if (options.method == "exhaustive")
    return {search_exhaustively(game, options.shard.value_or(Shard{}))};
  if (options.method == "play")
    return {options.standing ? search_standing_by_play(game) : search_by_play(game)};
  if (!options.standing) return {search_by_recurrence(game)};
  StandingSearch found = search_standing(game);
  return {std::move(found.maximum), found.bound};
}

std::optional<std::uint64_t> towers_visited(const Found& found) {
  if (found.bound) return std::nullopt;
  return found.maximum ? found.maximum->towers_visited : 0;
}

std::string why_no_maximum(const Found& found) {
  if (!found.bound) return "none: the shard holds no tower";
  return fmt::format(
      "unknown: no game was found that stands all the way to the recurrence's maximum, genus {}; "
      "--method play decides small games",
      *found.bound);
}

void write_moves(const std::string& path, const Game& game, std::int64_t genus,
                 const std::vector<Move>& moves) {
  std::string text = fmt::format("# To genus {} in the game {}. Each move is LEVEL:SLOT:PLACE.\n",
                                 genus, describe(game));
  for (const Move& move : moves) text += to_string(move) + '\n';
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

std::string genus_after(std::int64_t genus, const std::vector<Move>& moves) {
  return fmt::format("genus {}, after {}", genus, counted(std::ssize(moves), "move"));
}

void print_text(const Options& options, const Found& found) {
  const std::optional<Maximum>& maximum = found.maximum;
  if (maximum) print_tower(maximum->tower);
  print_item("Game", describe(options.game) + (options.standing ? ", standing" : ""));
  const auto visited = towers_visited(found);
  print_item("Method", options.method +
                           (visited ? ", " + counted(static_cast<std::int64_t>(*visited), "tower") +
                                          " visited"
                                    : ""));
  if (options.shard)
    print_item("Shard", fmt::format("{}/{}", options.shard->index, options.shard->count));
  print_item("Maximum",
             maximum ? genus_after(maximum->genus, maximum->moves) : why_no_maximum(found));
  if (options.standing && maximum) print_item("Stands", "after every lift and every placing");
  const int locked = options.game.rules.locked;
  print_item("Formula",
             std::to_string(general_formula_genus(options.game)) +
                 (locked == 1 ? "" : fmt::format(", in its form for locked {}", locked)));
  if (maximum) print_moves(options.game, maximum->moves);
}

/// The field `formula` is the paper's, which is for one locked level.
std::optional<std::int64_t> formula_for(const Game& game) {
  return game.rules.locked == 1 ? std::optional(formula_genus(game.width, game.levels))
                                : std::nullopt;
}

Record to_record(const Options& options, const Found& found) {
  const std::optional<Maximum>& maximum = found.maximum;
  const auto visited = towers_visited(found);
  Record record = game_record(
      options.game,
      {{"method", options.method},
       {"shard",
        options.shard ? fmt::format("{}/{}", options.shard->index, options.shard->count) : Value()},
       {"max_genus", maximum ? maximum->genus : Value()},
       {"formula", formula_for(options.game)},
       {"towers_visited", visited ? std::to_string(*visited) : Value()},
       {"tower", maximum ? to_string(maximum->tower) : Value()},
       {"moves", maximum ? to_strings(maximum->moves) : Value()}});
  if (options.standing) record.insert(record.end(), {{"standing", true}, {"bound", found.bound}});
  return record;
}

void check_against_formula(const Options& options, std::int64_t genus) {
  const std::int64_t formula = general_formula_genus(options.game);
  // One shard of several may well fall short of the maximum, and so may real play.
  const bool is_whole = (!options.shard || options.shard->count == 1) &&
                        !(options.standing && options.method == "play");
  if (genus > formula || (is_whole && genus < formula)) {
    throw CheckFailure(
        fmt::format("the search gives {}, but the formula gives {}", genus, formula));
  }
}

void report_maximum(const Options& options) {
  const Found found = search(options);
  const std::optional<Maximum>& maximum = found.maximum;
  if (options.moves_file == "-") {
    // The moves are the output, for `replay` to read.
  } else if (options.format == Format::text) {
    print_text(options, found);
  } else {
    print_record(to_record(options, found), options.format);
  }
  if (!maximum) {
    if (found.bound && (options.moves_file || options.format != Format::text))
      print_error("the maximum is " + why_no_maximum(found));
    return;
  }
  if (options.moves_file)
    write_moves(*options.moves_file, options.game, maximum->genus, maximum->moves);
  check_against_formula(options, maximum->genus);
}

std::string describe_balance(const FoundGame& found) {
  if (!found.preferred_exists) return "no, and the search for a balanced one gave up";
  return *found.preferred_exists ? "yes" : "no, nor is any other of this genus and length";
}

void report_one_genus(const Options& options, std::int64_t genus) {
  const Game& game = options.game;
  const std::optional<FoundGame> found = search_for_genus(game, genus, is_balanced);
  const std::int64_t greatest = search_by_recurrence(game).genus;
  if (options.moves_file == "-") {
    // The moves are the output, for `replay` to read.
  } else if (options.format == Format::text) {
    if (found) print_tower(found->tower);
    print_item("Game", describe(game));
    print_item("Maximum", fmt::format("genus {}", greatest));
    print_item("Shortest", found ? genus_after(genus, found->moves)
                                 : fmt::format("none: no tower has genus {}", genus));
    if (found) print_item("Balanced", describe_balance(*found));
    if (found) print_moves(game, found->moves);
  } else {
    print_record(
        game_record(game, {{"method", options.method},
                           {"shard", {}},
                           {"max_genus", greatest},
                           {"formula", formula_for(game)},
                           {"towers_visited", {}},
                           {"tower", found ? to_string(found->tower) : Value()},
                           {"moves", found ? to_strings(found->moves) : Value()},
                           {"genus", genus},
                           {"balanced", found ? is_balanced(found->tower) : Value()},
                           {"balanced_exists", found ? found->preferred_exists : Value()}}),
        options.format);
  }
  if (options.moves_file && found) write_moves(*options.moves_file, game, genus, found->moves);
  if (options.moves_file && !found)
    print_error(no_tower_of_genus(game, genus) + ", so no moves were written");
  check_against_formula(options, greatest);
}

void report_by_move(const Options& options) {
  const MaximaByMove maxima(options.game);
  const auto row = [&](const FoundGame& found) {
    return game_record(options.game, {{"moves", std::ssize(found.moves)},
                                      {"max_genus", found.genus},
                                      {"tower", to_string(found.tower)},
                                      {"balanced", found.preferred_exists.value_or(false)},
                                      {"balanced_exists", found.preferred_exists}});
  };
  const Table table(options.format, row(maxima.after(0)),
                    {{"moves", "moves"},
                     {"max_genus", "genus"},
                     {"balanced", "balanced"},
                     {"tower", "tower", -1}});
  const Task task("rows", maxima.most_moves() + 1);
  std::int64_t greatest = 0;
  std::int64_t undecided = 0;
  for (std::int64_t moves = 0; moves <= maxima.most_moves(); ++moves) {
    const FoundGame found = maxima.after(moves, is_balanced);
    table.print_row(row(found));
    greatest = std::max(greatest, found.genus);
    if (!found.preferred_exists) ++undecided;
    task.advance();
  }
  if (undecided > 0 && options.format == Format::text) {
    print_note(fmt::format("In {}, the search for a balanced tower gave up, so there may be one.",
                           counted(undecided, "row")));
  }
  check_against_formula(options, greatest);
}

void check_options(const Options& options) {
  if (options.moves_file == "-" && options.format != Format::text)
    throw InputError("--save-moves - takes the place of --json and --csv");
  if (options.by_move && options.genus.is_given())
    throw InputError("give --by-move or --genus, not both");
  if (options.by_move && options.moves_file)
    throw InputError("--save-moves writes one game, and --by-move finds many");
  if ((options.by_move || options.genus.is_given()) && options.method != "dp")
    throw InputError("--by-move and --genus need --method dp");
  if (options.standing && (options.by_move || options.genus.is_given()))
    throw InputError("--standing finds only the greatest genus, so not with --by-move or --genus");
  if (options.standing && options.method == "exhaustive")
    throw InputError("--standing is a rule of play, and needs --method dp or --method play");
  if (options.shard && options.method != "exhaustive")
    throw InputError("--shard needs --method exhaustive");
}

Exit run(const Options& options) {
  check_options(options);
  if (options.by_move) {
    report_by_move(options);
  } else if (const std::optional<std::int64_t> genus = options.genus.in(options.game)) {
    report_one_genus(options, *genus);
  } else {
    report_maximum(options);
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand(
      "search", "The greatest genus in a game, and the fewest moves to it", "jenga search 3 18");
  Options& options = command.runs(run);
  command.advise("exhaustive_towers", "use --method dp, or split the job with --shard");
  command.advise("walked_towers", "use --method dp");
  command.advise("exhaustive_width", "use --method dp");
  command.advise("played_towers", "use --method exhaustive or --method dp");
  command.advise("played_bits", "use --method exhaustive or --method dp");
  command.advise("length_steps", "plain `search` reaches larger games");
  command.advise("length_bytes", "plain `search` reaches larger games");
  add_game(command, options.game);
  command.flag("--by-move", "The greatest genus after each number of moves", options.by_move);
  options.genus.add_to(command, "A shortest game to exactly this genus");
  command.option("--method", "dp|exhaustive|play",
                 "A recurrence (default), every legal tower, or every move", into(options.method));
  add_standing(command, options.standing);
  advise_on_real_positions(command, "use --method dp");
  add_shard(command, options.shard);
  command.option("--save-moves", "FILE", "Write the moves for `replay`; - prints only them",
                 into(options.moves_file));
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::search_command
