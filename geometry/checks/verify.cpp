#include <map>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/count.hpp>
#include <jenga/game/errors.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/game/search.hpp>
#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/verify.hpp>

#include "game/base/parallel.hpp"
#include "game/base/task.hpp"
#include "geometry/surface/floor_grid.hpp"

namespace jenga {
namespace {

using Report = std::function<void(std::span<const VerifiedCell>)>;

/// Passes on batches of cells in order, whatever the order in which they are finished.
class InOrder {
 public:
  explicit InOrder(const Report& report) : report_(report) {}

  void add(std::int64_t first_position, std::vector<VerifiedCell> cells) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(first_position, std::move(cells));
    while (!waiting_.empty() && waiting_.begin()->first == reported_) {
      const auto ready = waiting_.extract(waiting_.begin());
      // If the report fails, the other threads must stop too, and not work on unheard.
      has_failed_ = true;
      report_(ready.mapped());
      has_failed_ = false;
      reported_ += std::ssize(ready.mapped());
    }
  }

  bool has_failed() {
    const std::scoped_lock lock(mutex_);
    return has_failed_;
  }

 private:
  const Report& report_;
  std::mutex mutex_;
  std::map<std::int64_t, std::vector<VerifiedCell>> waiting_;
  std::int64_t reported_ = 0;
  bool has_failed_ = false;
};

/// Nothing if the tower is too large to mesh.
std::optional<GenusReport> try_to_measure(const Tower& tower) {
  constexpr std::int64_t large = 1'000'000;
  const std::int64_t vertices = mesh_vertices(tower);
  if (vertices > limits::mesh_vertices.most) return std::nullopt;
  // A large mesh keeps every core busy by itself, and several would not fit in memory.
  static std::mutex one_large_mesh;
  std::unique_lock lock(one_large_mesh, std::defer_lock);
  if (vertices > large) lock.lock();
  return measure_genus(tower);
}

bool is_cheap_to_exhaust(const Game& game) {
  constexpr int most_blocks = 64;  // spares counting the games that are far too large
  constexpr std::int64_t most_towers = 250'000'000;
  return game.width * game.levels <= most_blocks && count_towers(game) <= most_towers;
}

void check_paper_tower(const Game& game, VerifiedCell& cell) {
  if (game.width < 2 || game.levels < 3) return;
  const Tower tower = paper_tower(game.width, game.levels);
  const auto report = try_to_measure(tower);
  if (!report) return;
  cell.genus_paper = report->euler.genus;
  if (!report->routes_agree()) throw CheckFailure("the three routes disagree on Q(n,k)");
  if (const auto reason = why_illegal(tower, Rules{}))
    throw CheckFailure("Q(n,k) is not legal: " + *reason);
}

void take_routes(const Game& game, const SearchTable& table, bool quick, VerifiedCell& cell) {
  const Maximum found = table.maximum(game.levels);
  cell.searched = found.genus;
  cell.replayed = genus_by_runs(found.tower);
  if (quick) return;
  if (const auto report = try_to_measure(found.tower)) {
    cell.genus_euler = report->euler.genus;
    cell.genus_descartes = report->descartes.genus;
  }
  check_paper_tower(game, cell);
  if (const auto exhausted = is_cheap_to_exhaust(game) ? search_exhaustively(game) : std::nullopt) {
    cell.genus_exhaustive = exhausted->genus;
    cell.towers_visited = exhausted->towers_visited.value_or(0);
  }
}

VerifiedCell verify_cell(const Verification& job, const Game& game, const SearchTable& table) {
  VerifiedCell cell{game.width, game.levels, job.formula(game.width, game.levels)};
  try {
    take_routes(game, table, job.quick, cell);
  } catch (const CheckFailure& failure) {
    cell.problem = failure.what();
  }
  for (const auto& [route, genus] : {std::pair{"the search", cell.searched},
                                     {"the replay", cell.replayed},
                                     {"Euler", cell.genus_euler},
                                     {"Descartes", cell.genus_descartes},
                                     {"Q(n,k)", cell.genus_paper},
                                     {"the exhaustive search", cell.genus_exhaustive}}) {
    if (!cell.problem && genus && *genus != cell.formula) {
      cell.problem =
          fmt::format("the formula gives {}, but {} gives {}", cell.formula, route, *genus);
    }
  }
  return cell;
}

void verify_width(const Verification& job, std::int64_t row, InOrder& output) {
  const auto& [index, shards] = job.shard;
  const std::int64_t row_start = row * std::ssize(job.grid.levels);
  const std::int64_t first_position = (row_start - index + shards - 1) / shards;
  std::vector<int> levels;
  for (std::int64_t column = first_position * shards + index - row_start;
       column < std::ssize(job.grid.levels); column += shards) {
    levels.push_back(job.grid.levels[column]);
  }
  if (levels.empty()) return;

  const Game largest{job.grid.widths[row], levels.back(), {job.support}};
  const SearchTable table(largest);
  // Quick cells go in batches of about a millisecond, or printing would cost more than checking.
  const std::int64_t batch = job.quick ? 1 + 100'000 / (largest.width * largest.levels) : 1;
  parallel_for_ranges(std::ssize(levels), batch, [&](std::int64_t begin, std::int64_t end) {
    if (output.has_failed()) return;
    std::vector<VerifiedCell> cells;
    for (std::int64_t i = begin; i < end; ++i) {
      cells.push_back(verify_cell(job, {largest.width, levels[i], largest.rules}, table));
    }
    output.add(first_position + begin, std::move(cells));
  });
}

}  // namespace

void verify(const Verification& job, const Report& report) {
  job.grid.check();
  check_shard(job.shard);
  constexpr std::int64_t bytes_for_tables = 1'000'000'000;
  const std::int64_t largest_table =
      SearchTable::bytes({job.grid.widths.back(), job.grid.levels.back()});
  const Task task("games", job.cells());
  const Report report_and_count = [&](std::span<const VerifiedCell> cells) {
    report(cells);
    task.advance(cells.size());
  };
  InOrder output(report_and_count);
  parallel_for(
      std::ssize(job.grid.widths), [&](std::int64_t row) { verify_width(job, row, output); },
      bytes_for_tables / largest_table);
}

}  // namespace jenga
