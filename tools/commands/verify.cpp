#include <fmt/format.h>

#include <jenga/geometry/verify.hpp>

#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/ranges.hpp"
#include "tools/cli/standing_option.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::verify_command {
namespace {

struct Options {
  Verification job{{parse_ranges("2..12", 1), parse_ranges("2..20", 2)}};
  std::optional<Shard> shard;
  Format format = Format::text;
};

Record to_record(const VerifiedGame& game) {
  return {{"n", game.n},
          {"k", game.k},
          {"formula", game.formula},
          {"searched", game.searched},
          {"replayed", game.replayed},
          {"genus_euler", game.genus_euler},
          {"genus_descartes", game.genus_descartes},
          {"genus_paper", game.genus_paper},
          {"genus_exhaustive", game.genus_exhaustive},
          {"ok", !game.problem},
          {"genus_play", game.genus_play},
          {"paper_legal", game.paper_legal},
          {"stands", game.stands}};
}

struct Totals {
  std::int64_t games = 0;
  std::int64_t failed = 0;
  std::int64_t replayed = 0;
  std::int64_t meshed = 0;
  std::int64_t papers = 0;
  std::int64_t exhausted = 0;
  std::int64_t towers = 0;
  std::int64_t reached = 0;
  std::int64_t played = 0;
  std::int64_t standing = 0;

  void add(const VerifiedGame& game) {
    ++games;
    failed += game.problem ? 1 : 0;
    replayed += game.replayed ? 1 : 0;
    meshed += game.genus_euler ? 1 : 0;
    papers += game.genus_paper ? 1 : 0;
    reached += game.paper_legal == true ? 1 : 0;
    played += game.genus_play ? 1 : 0;
    standing += game.stands == true ? 1 : 0;
    exhausted += game.genus_exhaustive ? 1 : 0;
    towers += static_cast<std::int64_t>(game.towers_visited);
  }
};

std::string summary(const Totals& totals, const Verification& job) {
  std::string text =
      totals.failed == 0
          ? fmt::format("The formula holds in {0} of {0} games.", with_commas(totals.games))
          : fmt::format("A check FAILED in {} of {} games.", with_commas(totals.failed),
                        with_commas(totals.games));
  const auto add = [&](std::int64_t count, std::string_view route) {
    text += fmt::format("\n{:>9}  {}", with_commas(count), route);
  };
  add(totals.replayed, "searched, and the moves replayed");
  add(totals.meshed, "towers found were meshed, for Euler and Descartes");
  add(totals.papers, "towers Q(n,k) were meshed");
  add(totals.reached, "towers Q(n,k) were reached by legal moves");
  add(totals.exhausted,
      fmt::format("searched exhaustively, over {}", counted(totals.towers, "tower")));
  add(totals.played, "searched by playing every move");
  if (job.standing) add(totals.standing, "reached by a game that stands at every step");
  if (!job.quick && totals.meshed < totals.replayed)
    add(totals.replayed - totals.meshed, "not meshed: past the limit on vertices");
  return text;
}

Exit run(const Options& options) {
  Verification job = options.job;
  job.shard = options.shard.value_or(Shard{});
  job.check();
  std::vector<Column> columns{{"n", "n", 4},
                              {"k", "k", 4},
                              {"formula", "formula", 8},
                              {"searched", "searched"},
                              {"replayed", "replayed"},
                              {"genus_euler", "Euler", 7},
                              {"genus_descartes", "Descartes"},
                              {"genus_paper", "Q(n,k)", 7},
                              {"genus_exhaustive", "exhaustive"},
                              {"genus_play", "play"},
                              {"ok", "ok", 3}};
  if (job.standing) columns.insert(columns.end() - 1, {"stands", "stands"});
  const Table table(options.format, to_record({}), columns);
  Totals totals;
  verify(job, [&](std::span<const VerifiedGame> games) {
    for (const VerifiedGame& game : games) {
      table.print_row(to_record(game));
      if (game.problem) print_error(fmt::format("({},{}): {}", game.n, game.k, *game.problem));
      totals.add(game);
    }
    flush_output();
  });
  table.print_summary(summary(totals, job));
  return totals.failed == 0 ? Exit::done : Exit::check_failed;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand(
      "verify", "Check the formula over a grid of games; - marks a route not taken",
      "jenga verify --n 3..6 --k 2..10");
  Options& options = command.runs(run);
  command.advise("grid_cells", "run it in parts");
  add_grid(command, options.job.grid.widths, options.job.grid.levels);
  add_rules(command, options.job.rules);
  command.flag("--quick", "Search and replay only", options.job.quick);
  add_standing(command, options.job.standing);
  add_shard(command, options.shard);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::verify_command
