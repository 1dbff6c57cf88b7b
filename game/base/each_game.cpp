#include "game/base/each_game.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <vector>

#include "game/base/parallel.hpp"
#include "game/base/task.hpp"

namespace jenga {
namespace {

/// Makes deliveries in the order of their positions, whatever the order in which they come.
class DeliveryQueue {
 public:
  explicit DeliveryQueue(std::size_t total) : task_("games", total) {}

  void add(std::int64_t position, Delivery delivery) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(position, std::move(delivery));
    // A delivery that throws has left the queue and is never counted, so none follows it.
    while (const auto ready = waiting_.extract(delivered_)) {
      ready.mapped()();
      ++delivered_;
      task_.advance();
    }
  }

 private:
  Task task_;
  std::mutex mutex_;
  std::map<std::int64_t, Delivery> waiting_;
  std::int64_t delivered_ = 0;
};

/// Cuts the games wherever the width changes.
std::vector<std::span<const Game>> by_width(std::span<const Game> games) {
  std::vector<std::span<const Game>> rows;
  while (!games.empty()) {
    const auto is_wider = [&](const Game& game) { return game.width != games.front().width; };
    rows.emplace_back(games.begin(), std::ranges::find_if(games, is_wider));
    games = games.subspan(rows.back().size());
  }
  return rows;
}

}  // namespace

void for_each_game(std::span<const Game> games, const std::function<bool(const Game&)>& is_large,
                   const std::function<Delivery(const Game&)>& answer) {
  DeliveryQueue queue(games.size());
  std::atomic<bool> has_failed = false;
  const auto take = [&](const Game& game) {
    try {
      if (!has_failed) queue.add(&game - games.data(), answer(game));
    } catch (...) {
      has_failed = true;  // The other widths must stop too, and not work on unheard.
      throw;
    }
  };
  for (auto begin = games.begin(); begin != games.end();) {
    const auto end = std::max(begin + 1, std::find_if(begin, games.end(), is_large));
    // The games of a width may share a table. So threads start on widths of their own, where they
    // need not wait for it, and help with another's only when no width is left.
    const std::vector<std::span<const Game>> rows = by_width({begin, end});
    parallel_for(std::ssize(rows), [&](std::int64_t row) {
      parallel_for(std::ssize(rows[row]), [&](std::int64_t column) { take(rows[row][column]); });
    });
    begin = end;
  }
}

}  // namespace jenga
