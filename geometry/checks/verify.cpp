#include <map>
#include <mutex>
#include <utility>

#include <jenga/game/search.hpp>
#include <jenga/geometry/real_play.hpp>
#include <jenga/geometry/verify.hpp>

#include "game/base/parallel.hpp"
#include "game/base/task.hpp"
#include "geometry/checks/one_game.hpp"

namespace jenga {
namespace {

using Report = std::function<void(std::span<const VerifiedGame>)>;

/// Passes on batches of games in order, whatever the order in which they are finished.
class InOrder {
 public:
  explicit InOrder(const Report& report) : report_(report) {}

  void add(std::int64_t first_position, std::vector<VerifiedGame> games) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(first_position, std::move(games));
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
  std::map<std::int64_t, std::vector<VerifiedGame>> waiting_;
  std::int64_t reported_ = 0;
  bool has_failed_ = false;
};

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

  const Game largest{job.grid.widths[row], levels.back(), job.rules};
  const SearchTable table(largest);
  // Quick games go in batches of about a millisecond, or printing would cost more than checking.
  const std::int64_t batch = job.quick ? 1 + 100'000 / (largest.width * largest.levels) : 1;
  parallel_for_ranges(std::ssize(levels), batch, [&](std::int64_t begin, std::int64_t end) {
    if (output.has_failed()) return;
    std::vector<VerifiedGame> games;
    for (std::int64_t i = begin; i < end; ++i) {
      games.push_back(verify_game(job, {largest.width, levels[i], largest.rules},
                                  [&] { return table.claim(levels[i]); }));
    }
    output.add(first_position + begin, std::move(games));
  });
}

}  // namespace

std::int64_t Verification::games() const {
  check_shard(shard);
  return (grid.cells() - shard.index + shard.count - 1) / shard.count;
}

void Verification::check() const {
  grid.check();
  if (standing) check_standing_search({grid.widths.back(), grid.levels.back(), rules});
}

void verify(const Verification& job, const Report& report) {
  job.check();
  const Game largest{job.grid.widths.back(), job.grid.levels.back(), job.rules};
  constexpr std::int64_t bytes_for_tables = 1'000'000'000;
  const Task task("games", job.games());
  const Report report_and_count = [&](std::span<const VerifiedGame> games) {
    report(games);
    task.advance(games.size());
  };
  InOrder output(report_and_count);
  parallel_for(
      std::ssize(job.grid.widths), [&](std::int64_t row) { verify_width(job, row, output); },
      bytes_for_tables / SearchTable::bytes(largest));
}

}  // namespace jenga
