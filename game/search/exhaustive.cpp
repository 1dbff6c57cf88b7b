// Evaluates every legal tower. The upper levels are chosen by recursion, and the last few come from
// a list of all bodies with the blocks that are left. No two towers are merged and none is pruned:
// each gets its own genus, in the loop of `Walk::evaluate`, and only that loop counts towers.

#include <bit>
#include <mutex>
#include <utility>

#include <jenga/game/run_genus.hpp>
#include <jenga/game/search.hpp>

#include "game/base/limit.hpp"
#include "game/base/parallel.hpp"
#include "game/base/task.hpp"
#include "game/rules/legal_towers.hpp"
#include "game/search/body_list.hpp"
#include "game/search/job_size.hpp"
#include "game/search/replayed.hpp"

namespace jenga {

namespace limits {
constexpr Limit exhaustive_towers{"exhaustive_towers", 10'000'000'000'000,
                                  "towers in an exhaustive search"};
constexpr Limit exhaustive_width{"exhaustive_width", 24,
                                 "slots in a level of an exhaustive search"};
}  // namespace limits

namespace {

/// What all walks share. The sizes only let a walk jump to where its piece begins.
struct Catalogue {
  explicit Catalogue(const Game& game)
      : legal(game),
        levels(list_levels(game.width, game.rules.support)),
        bodies(list_bodies(levels, legal.free_blocks - legal.width)),
        body_sizes{1} {
    for (int blocks = 1; blocks <= legal.free_blocks - legal.width; ++blocks) {
      body_sizes.push_back(size_of(blocks, 1));
    }
    for (int top = 0; top < legal.width; ++top) {
      sizes_under_top.push_back(size_of(legal.free_blocks - top, legal.width - top));
    }
  }

  std::uint64_t size_of(int blocks, int fewest_in_first) const {
    std::uint64_t size = 0;
    for (int used = fewest_in_first; used <= std::min(blocks, legal.width); ++used) {
      size += levels[used].size() * body_sizes[blocks - used];
    }
    return size;
  }

  LegalTowers legal;
  std::vector<BodyList> levels;
  std::vector<BodyList> bodies;
  std::vector<std::uint64_t> body_sizes;
  std::vector<std::uint64_t> sizes_under_top;
};

struct Findings {
  std::uint64_t visited = 0;
  int genus = -1;
  std::vector<Pattern> levels;  // of the first tower with that genus, top first
};

/// Visits up to `quota` towers, after the first `skip`.
class Walk {
 public:
  Walk(const Catalogue& catalogue, std::uint64_t skip, std::uint64_t quota)
      : catalogue_(catalogue), skip_(skip), quota_(quota) {}

  Findings run() && {
    const LegalTowers& legal = catalogue_.legal;
    const Pattern full = (Pattern{1} << legal.width) - 1;
    for (Pattern top = 0; top < full && quota_ > 0; ++top) {
      const int blocks = std::popcount(top);
      if (skip_ >= catalogue_.sizes_under_top[blocks]) {
        skip_ -= catalogue_.sizes_under_top[blocks];
        continue;
      }
      path_ = {top};
      choose_level(legal.free_blocks - blocks, legal.width - blocks,
                   legal.runs_above_neck(runs_of(top)),
                   static_cast<int>(legal.genus_above_neck(runs_of(top))));
    }
    return std::move(findings_);
  }

 private:
  void choose_level(int blocks, int fewest, int runs_above, int genus) {
    for (int used = fewest; used <= std::min(blocks, catalogue_.legal.width) && quota_ > 0;
         ++used) {
      const BodyList& levels = catalogue_.levels[used];
      const int left = blocks - used;
      if (left == 0) {
        evaluate(levels, blocks, runs_above, genus);
        continue;
      }
      const std::uint64_t size = catalogue_.body_sizes[left];
      if (size == 0) continue;
      const std::uint64_t passed = std::min<std::uint64_t>(skip_ / size, levels.size());
      skip_ -= passed * size;
      for (std::size_t i = passed; i < levels.size() && quota_ > 0; ++i) {
        const int runs = levels.top_runs[i];
        const int genus_now = genus + static_cast<int>(genus_gain(runs_above, runs));
        path_.push_back(levels.top[i]);
        if (left < std::ssize(catalogue_.bodies)) {
          evaluate(catalogue_.bodies[left], left, runs, genus_now);
        } else {
          choose_level(left, 1, runs, genus_now);
        }
        path_.pop_back();
      }
    }
  }

  /// The towers made of the path and each of the stacks.
  void evaluate(const BodyList& stacks, int blocks, int runs_above, int genus_above) {
    const std::size_t begin = std::min<std::uint64_t>(skip_, stacks.size());
    const std::size_t end = begin + std::min<std::uint64_t>(quota_, stacks.size() - begin);
    skip_ -= begin;
    quota_ -= end - begin;
    findings_.visited += end - begin;

    // A game with few enough towers to visit has a genus far inside 16 bits.
    const auto genus_of = [&, base = static_cast<std::int16_t>(genus_above),
                           factor = static_cast<std::int16_t>(runs_above - 1)](std::size_t i) {
      return static_cast<std::int16_t>(base + factor * stacks.top_runs[i] + stacks.genus[i]);
    };
    std::int16_t most = -1;
    for (std::size_t i = begin; i < end; ++i) most = std::max(most, genus_of(i));
    if (most <= findings_.genus) return;

    std::size_t index = begin;
    while (genus_of(index) != most) ++index;
    findings_.genus = most;
    findings_.levels = path_;
    for (const BodyList* list = &stacks; blocks > 0; list = &catalogue_.bodies[blocks]) {
      findings_.levels.push_back(list->top[index]);
      blocks -= std::popcount(list->top[index]);
      index = list->rest[index];
    }
  }

  const Catalogue& catalogue_;
  std::uint64_t skip_;
  std::uint64_t quota_;
  std::vector<Pattern> path_;
  Findings findings_;
};

/// total * part / parts, without overflow.
std::uint64_t share(std::uint64_t total, std::uint64_t part, std::uint64_t parts) {
  return total / parts * part + total % parts * part / parts;
}

Findings walk_in_pieces(const Catalogue& catalogue, std::uint64_t begin, std::uint64_t end,
                        bool is_last_shard, const Progress& progress) {
  const std::uint64_t size = end - begin;
  const std::uint64_t piece_size =
      std::max<std::uint64_t>(1 << 22, std::uint64_t{256} << catalogue.legal.width);
  const auto pieces =
      static_cast<std::int64_t>(std::min<std::uint64_t>(size / piece_size + 1, 1 << 14));
  const Task task("towers", size);
  std::mutex mutex;
  Findings all;
  std::int64_t best_piece = 0;
  parallel_for(pieces, [&](std::int64_t piece) {
    const std::uint64_t from = share(size, piece, pieces);
    // The last piece runs to the end of the tree, so that a count that is too low would show.
    const bool is_last = is_last_shard && piece + 1 == pieces;
    Findings found =
        Walk(catalogue, begin + from, is_last ? UINT64_MAX : share(size, piece + 1, pieces) - from)
            .run();

    const std::scoped_lock lock(mutex);
    all.visited += found.visited;
    if (found.genus > all.genus || (found.genus == all.genus && piece < best_piece)) {
      all.genus = found.genus;
      all.levels = std::move(found.levels);
      best_piece = piece;
    }
    if (progress) progress(all.visited, size);
    task.advance(found.visited);
  });
  return all;
}

}  // namespace

std::optional<Maximum> search_exhaustively(const Game& game, Shard shard,
                                           const Progress& progress) {
  check_shard(shard);
  const std::uint64_t total = towers_within(game, limits::exhaustive_towers, shard.count);
  const std::uint64_t begin = share(total, shard.index, shard.count);
  const std::uint64_t end = share(total, shard.index + 1, shard.count);
  if (begin == end) return std::nullopt;

  Tower tower = start_tower(game);
  std::int64_t genus = genus_by_runs(tower);
  std::uint64_t visited = 1;
  if (!legal_moves(tower, game.rules).empty()) {
    limits::exhaustive_width.check(game.width);
    const Catalogue catalogue(game);
    const Findings findings = walk_in_pieces(catalogue, begin, end, end == total, progress);
    std::vector<Level> levels;
    levels.reserve(findings.levels.size());
    for (const Pattern pattern : findings.levels) levels.push_back(to_level(pattern, game.width));
    visited = findings.visited;
    genus = findings.genus;
    if (visited > 0) tower = catalogue.legal.assemble(std::move(levels));
  }
  check_visited(visited, end - begin);
  Maximum maximum = replayed(game, tower, genus);
  maximum.towers_visited = visited;
  return maximum;
}

}  // namespace jenga
