#include <ostream>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/jobs.hpp>

#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::search_command {
namespace {

struct Options {
  SearchJob job;
  std::optional<std::string> moves_file;
  bool by_move = false;
  std::optional<WantedGenus> genus;
  Format format = Format::text;
};

std::optional<std::uint64_t> towers_visited(const SearchResult& found) {
  if (found.bound) return std::nullopt;
  return found.maximum ? found.maximum->towers_visited : 0;
}

std::string why_no_maximum(const SearchResult& found) {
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
  if (output_is_terminal() && moves.size() > most_shown) {
    print("\nThe moves are too many to list here. A file or a pipe gets them all.\n");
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

void print_text(const Options& options, const SearchResult& found) {
  const std::optional<Maximum>& maximum = found.maximum;
  if (maximum) print_tower(maximum->tower);
  print_item("Game", describe(options.job.game) + (options.job.standing ? ", standing" : ""));
  const auto visited = towers_visited(found);
  print_item("Method", options.job.method +
                           (visited ? ", " + counted(static_cast<std::int64_t>(*visited), "tower") +
                                          " visited"
                                    : ""));
  if (options.job.shard)
    print_item("Shard", fmt::format("{}/{}", options.job.shard->index, options.job.shard->count));
  print_item("Maximum",
             maximum ? genus_after(maximum->genus, maximum->moves) : why_no_maximum(found));
  if (options.job.standing && maximum) print_item("Stands", "after every lift and every placing");
  const int locked = options.job.game.rules.locked;
  print_item("Formula",
             std::to_string(general_formula_genus(options.job.game)) +
                 (locked == 1 ? "" : fmt::format(", in its form for locked {}", locked)));
  if (maximum) print_moves(options.job.game, maximum->moves);
}

/// The field `formula` is the paper's, which is for one locked level.
std::optional<std::int64_t> formula_for(const Game& game) {
  return game.rules.locked == 1 ? std::optional(formula_genus(game.width, game.levels))
                                : std::nullopt;
}

Record to_record(const Options& options, const SearchResult& found) {
  const std::optional<Maximum>& maximum = found.maximum;
  const auto visited = towers_visited(found);
  Record record = game_record(
      options.job.game,
      {{"method", options.job.method},
       {"shard", options.job.shard
                     ? fmt::format("{}/{}", options.job.shard->index, options.job.shard->count)
                     : Value()},
       {"max_genus", maximum ? maximum->genus : Value()},
       {"formula", formula_for(options.job.game)},
       {"towers_visited", visited ? std::to_string(*visited) : Value()},
       {"tower", maximum ? to_string(maximum->tower) : Value()},
       {"moves", maximum ? to_strings(maximum->moves) : Value()}});
  if (options.job.standing)
    record.insert(record.end(), {{"standing", true}, {"bound", found.bound}});
  return record;
}

void report_maximum(const Options& options) {
  const SearchResult found = find_maximum(options.job);
  if (options.moves_file && found.maximum)
    write_moves(*options.moves_file, options.job.game, found.maximum->genus, found.maximum->moves);
  if (options.moves_file == "-") {
    // The moves are the output, for `replay` to read.
  } else if (options.format == Format::text) {
    print_text(options, found);
  } else {
    print_record(to_record(options, found), options.format);
  }
  if (!found.maximum && found.bound && (options.moves_file || options.format != Format::text))
    print_error("the maximum is " + why_no_maximum(found));
}

std::string describe_balance(const FoundGame& found) {
  if (!found.preferred_exists) return "no, and the search for a balanced one gave up";
  return *found.preferred_exists ? "yes" : "no, nor is any other of this genus and length";
}

void report_one_genus(const Options& options) {
  const Game& game = options.job.game;
  const auto [genus, greatest, found] = find_genus(options.job, *options.genus);
  if (options.moves_file && found) write_moves(*options.moves_file, game, genus, found->moves);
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
        game_record(game, {{"method", options.job.method},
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
  if (options.moves_file && !found)
    print_error(no_tower_of_genus(game, genus) + ", so no moves were written");
}

void report_by_move(const Options& options) {
  std::optional<Table> table;
  std::int64_t undecided = 0;
  find_by_move(options.job, [&](const FoundGame& found) {
    const Record row =
        game_record(options.job.game, {{"moves", std::ssize(found.moves)},
                                       {"max_genus", found.genus},
                                       {"tower", to_string(found.tower)},
                                       {"balanced", found.preferred_exists.value_or(false)},
                                       {"balanced_exists", found.preferred_exists}});
    // The header waits for the first row, so that a job which is refused prints nothing.
    if (!table) {
      table = Table(options.format, row,
                    {{"moves", "moves"},
                     {"max_genus", "genus"},
                     {"balanced", "balanced"},
                     {"tower", "tower", -1}});
    }
    table->print_row(row);
    if (!found.preferred_exists) ++undecided;
  });
  if (undecided > 0 && options.format == Format::text) {
    print_note(fmt::format("In {}, the search for a balanced tower gave up, so there may be one.",
                           counted(undecided, "row")));
  }
}

Exit run(const Options& options) {
  if (options.moves_file == "-" && options.format != Format::text)
    throw InputError("--save-moves - takes the place of --json and --csv");
  if (options.by_move && options.genus) throw InputError("give --by-move or --genus, not both");
  if (options.by_move && options.moves_file)
    throw InputError("--save-moves writes one game, and --by-move finds many");
  if (options.by_move) {
    report_by_move(options);
  } else if (options.genus) {
    report_one_genus(options);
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
  add_game(command, options.job.game);
  command.flag("--by-move", "The greatest genus after each number of moves", options.by_move);
  add_genus(command, "A shortest game to exactly this genus", options.genus);
  command.option("--method", "dp|exhaustive|play",
                 "Use a recurrence (the default), try every legal tower, or play every move",
                 into(options.job.method));
  add_standing(command, options.job.standing);
  advise_on_real_positions(command, "use --method dp");
  add_shard(command, options.job.shard);
  command.option("--save-moves", "FILE", "Write the moves for `replay`; - prints only them",
                 into(options.moves_file));
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::search_command
