#include "game/search/recurrence.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <jenga/game/errors.hpp>
#include <jenga/game/run_genus.hpp>

#include "game/base/task.hpp"
#include "game/search/replayed.hpp"
#include "game/search/upper_envelope.hpp"

namespace jenga {
namespace {

constexpr std::int32_t impossible = UpperEnvelope::none;

/// A level of the shape that meets either support rule if any does: one run sits in the middle,
/// and more are spread from end to end.
Level spread(int width, Shape shape) {
  Level level(width);
  const int gaps = width - shape.blocks;
  for (int run = 0, placed = 0; run < shape.runs; ++run) {
    const int gaps_before = shape.runs == 1 ? gaps / 2 : gaps * run / (shape.runs - 1);
    for (const int end = shape.blocks * (run + 1) / shape.runs; placed < end; ++placed) {
      level.set(gaps_before + placed + 1);
    }
  }
  return level;
}

}  // namespace

Recurrence::Recurrence(const Game& largest) : largest_(largest), legal_(largest) {
  choose_tops_and_necks();
  fill_bodies();
}

std::int64_t SearchTable::bytes(const Game& largest) {
  const LegalTowers legal(largest);
  return std::int64_t{legal.free_blocks} * legal.most_runs() * std::int64_t{sizeof(std::int32_t)};
}

void Recurrence::choose_tops_and_necks() {
  const int width = legal_.width;
  tops_and_necks_.resize(static_cast<std::size_t>(width) * legal_.most_runs());
  for (int top = 0; top <= legal_.most_on_top; ++top) {
    // The top adds (its runs - 1)(runs below - 1), so fewer runs than it can have never do better.
    const int top_runs = legal_.most_runs(top);
    for (int neck = width - top; neck <= width; ++neck) {
      for (int runs = neck < legal_.fewest_blocks(1) ? 2 : 1; runs <= legal_.most_runs(neck);
           ++runs) {
        const auto genus = static_cast<std::int32_t>(
            legal_.genus_above_neck(top_runs) + genus_gain(legal_.runs_above_neck(top_runs), runs));
        TopAndNeck& upper = tops_and_necks_[top_and_neck_index(top + neck, runs)];
        if (genus > upper.genus) upper = {genus, top};
      }
    }
  }
}

/// For each number of runs, the most that can be had under such a level, when it and the body below
/// it share `blocks`.
void Recurrence::find_best_under(int blocks, int rising_from, std::span<std::int32_t> under) const {
  const LegalTowers legal = legal_;
  for (int runs = 1; runs <= legal.most_runs(); ++runs) {
    const int most_left = blocks - legal.fewest_blocks(runs);
    under[runs - 1] = most_left >= 0
                          ? bodies_[static_cast<std::size_t>(most_left) * under.size() + runs - 1]
                          : impossible;
  }
  // The table has been seen not to fall since row `rising_from`. Among those rows, then, a level
  // with more blocks than its runs need is dominated, and only the earlier rows are left to try.
  for (int runs = 1; runs <= legal.most_runs() && blocks - legal.most_blocks(runs) < rising_from;
       ++runs) {
    const int end = std::min(blocks - legal.fewest_blocks(runs), rising_from);
    for (int left = std::max(0, blocks - legal.most_blocks(runs)); left < end; ++left) {
      under[runs - 1] = std::max(under[runs - 1], best(left, runs));
    }
  }
}

void Recurrence::fill_bodies() {
  const int most_runs = legal_.most_runs();
  const int most_blocks = legal_.free_blocks - legal_.width;
  bodies_.resize(static_cast<std::size_t>(most_blocks + 1) * most_runs);
  std::vector<std::int32_t> under(most_runs);
  UpperEnvelope envelope;
  int rising_from = 0;
  const Task task("rows of the table", most_blocks);
  for (int blocks = 1; blocks <= most_blocks; ++blocks) {
    find_best_under(blocks, rising_from, under);
    // Each number of runs r offers r (p - 1) + under[r], a line in p.
    std::int32_t* const row = &bodies_[static_cast<std::size_t>(blocks) * most_runs];
    envelope.evaluate(under, std::span(row, most_runs));
    int falls = 0;
    for (int i = 0; i < most_runs; ++i) falls += row[i] < row[i - most_runs] ? 1 : 0;
    if (falls > 0) rising_from = blocks;
    if (blocks % 1024 == 0) task.advance(1024);
  }
}

Shape Recurrence::best_next_shape(int blocks, int runs_above) const {
  for (int runs = legal_.most_runs(); runs >= 1; --runs) {
    const std::int64_t wanted = best(blocks, runs_above) - genus_gain(runs_above, runs);
    const int most = std::min(blocks, legal_.most_blocks(runs));
    for (int used = legal_.fewest_blocks(runs); wanted >= 0 && used <= most; ++used) {
      if (best(blocks - used, runs) == wanted) return {used, runs};
    }
  }
  throw CheckFailure("the recurrence holds a value that no level gives");
}

Maximum Recurrence::maximum(int levels) const {
  if (levels > largest_.levels) throw InputError("the table was made for a smaller game");
  const Game game{largest_.width, levels, largest_.rules};
  const LegalTowers legal(game);
  if (legal.most_on_top == 0)
    return replayed(game, start_tower(game), genus_by_runs(start_tower(game)));

  std::int32_t genus = impossible;
  Shape upper_shape;
  for (int blocks = legal.width; blocks <= std::min(legal.free_blocks, 2 * legal.width - 1);
       ++blocks) {
    const TopAndNeck* const uppers = &tops_and_necks_[top_and_neck_index(blocks, 1)];
    const std::int32_t* const bodies =
        &bodies_[static_cast<std::size_t>(legal.free_blocks - blocks) * legal.most_runs()];
    for (int i = 0; i < legal.most_runs(); ++i) {
      if (uppers[i].genus + bodies[i] > genus && uppers[i].genus != impossible &&
          bodies[i] != impossible) [[unlikely]] {
        genus = uppers[i].genus + bodies[i];
        upper_shape = {blocks, i + 1};
      }
    }
  }

  const int top =
      tops_and_necks_[top_and_neck_index(upper_shape.blocks, upper_shape.runs)].top_blocks;
  const int top_runs = legal.locked > 0 ? std::min(top, 1) : legal.most_runs(top);
  Shape shape{upper_shape.blocks - top, upper_shape.runs};
  std::vector<Level> chosen{spread(legal.width, {top, top_runs}), spread(legal.width, shape)};
  chosen.reserve(2 * static_cast<std::size_t>(levels) + 2);
  for (int left = legal.free_blocks - upper_shape.blocks; left > 0; left -= shape.blocks) {
    const Shape above = std::exchange(shape, best_next_shape(left, shape.runs));
    chosen.push_back(shape == above ? chosen.back() : spread(legal.width, shape));
  }
  return replayed(game, legal.assemble(std::move(chosen)), genus);
}

SearchTable::SearchTable(const Game& largest)
    : recurrence_(std::make_shared<const Recurrence>(largest)) {}

Maximum SearchTable::maximum(int levels) const { return recurrence_->maximum(levels); }

Maximum search_by_recurrence(const Game& game) { return Recurrence(game).maximum(game.levels); }

}  // namespace jenga
