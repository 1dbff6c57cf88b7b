#include <utility>

#include <fmt/format.h>

#include <jenga/geometry/verify.hpp>

#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/genus_grid.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::verify_command {
namespace {

struct Options {
  Verification job{{parse_ranges("2..12", 1), parse_ranges("2..20", 2)}};
  std::optional<Shard> shard;
  bool as_grid = false;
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

/// A route that ran, and in how many games.
struct RouteTaken {
  std::int64_t games;
  std::string brief;
  std::string full;
};

std::vector<RouteTaken> routes_taken(const Totals& totals, const Verification& job) {
  std::vector<RouteTaken> routes{
      {totals.replayed, "searched and replayed", "searched, and the moves replayed"},
      {totals.meshed, "meshed", "towers found were meshed, for Euler and Descartes"},
      {totals.papers, "", "towers Q(n,k) were meshed"},
      {totals.reached, "with the paper's tower", "towers Q(n,k) were reached by legal moves"},
      {totals.exhausted, "tried on every tower",
       "searched exhaustively, over " + counted(totals.towers, "tower")},
      {totals.played, "tried by every move", "searched by playing every move"},
      {totals.standing, "played without a fall", "reached by a game that stands at every step"},
      {job.quick ? 0 : totals.replayed - totals.meshed, "too large to mesh",
       "not meshed: past the limit on vertices"}};
  std::erase_if(routes, [](const RouteTaken& route) { return route.games == 0; });
  return routes;
}

std::string conclusion(const Totals& totals) {
  if (totals.failed == 0)
    return fmt::format("The formula holds in {0} of {0} games.", with_commas(totals.games));
  return fmt::format("A check FAILED in {} of {} games.", with_commas(totals.failed),
                     with_commas(totals.games));
}

Totals print_grid(const Verification& job) {
  Totals totals;
  std::vector<VerifiedGame> all;
  verify(job, [&](std::span<const VerifiedGame> games) {
    all.insert(all.end(), games.begin(), games.end());
  });
  for (const VerifiedGame& game : all) totals.add(game);
  print(genus_grid(job.grid, all) + conclusion(totals) + '\n');
  // The routes run on as a sentence, so that the default grid fits one screen of 80 columns.
  std::string line = "Of these:";
  for (const auto& [games, brief, full] : routes_taken(totals, job)) {
    if (brief.empty()) continue;
    const std::string part = fmt::format("{} {},", with_commas(games), brief);
    if (line.size() + part.size() >= 80) print(std::exchange(line, "") + '\n');
    line += (line.empty() ? "" : " ") + part;
  }
  if (line.ends_with(',')) print(line.replace(line.size() - 1, 1, ".\n"));
  return totals;
}

Totals print_rows(const Verification& job, Format format) {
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
  const Table table(format, to_record({}), columns);
  Totals totals;
  verify(job, [&](std::span<const VerifiedGame> games) {
    for (const VerifiedGame& game : games) {
      table.print_row(to_record(game));
      if (game.problem) print_error(fmt::format("({},{}): {}", game.n, game.k, *game.problem));
      totals.add(game);
    }
    flush_output();
  });
  std::string summary = conclusion(totals);
  for (const auto& [games, brief, full] : routes_taken(totals, job))
    summary += fmt::format("\n{:>9}  {}", with_commas(games), full);
  print_summary(summary, format);
  return totals;
}

Exit run(const Options& options) {
  Verification job = options.job;
  job.shard = options.shard.value_or(Shard{});
  job.check();
  const Totals totals = options.as_grid && options.format == Format::text
                            ? print_grid(job)
                            : print_rows(job, options.format);
  return totals.failed == 0 ? Exit::done : Exit::check_failed;
}

}  // namespace

void add(Command program) {
  const Command command =
      program.subcommand("verify", "Check the formula for each n and k in two ranges",
                         "jenga verify 3..6 2..10 --grid");
  Options& options = command.runs(run);
  add_grid(command, options.job.grid);
  command.flag("--grid", "Show one table of the greatest genus, in place of a row for each game",
               options.as_grid);
  add_rules(command, options.job.rules);
  command.flag("--quick", "Only search and replay the moves; build no mesh", options.job.quick);
  add_standing(command, options.job.standing);
  add_shard(command, options.shard);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::verify_command
