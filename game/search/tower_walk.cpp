// The towers are the leaves of a tree. The upper levels are chosen by recursion, and the last few
// come from a list of all bodies with the blocks that are left. No two towers are merged and none
// is pruned: each gets its own genus, in the loop of `Walk::evaluate`, and only there are they
// tallied.
//
// The counts say in which branches a walk begins and ends. It takes every branch between those to
// its real end, so if the tree and the counts disagree there, the tally comes out wrong.

#include "game/search/tower_walk.hpp"

#include <bit>
#include <utility>

#include "game/count/total_counts.hpp"
#include "game/search/job_size.hpp"

namespace jenga {
namespace {

/// The towers of a branch that a walk is to visit, numbered from the branch's first.
struct Stretch {
  static constexpr std::uint64_t to_the_last = UINT64_MAX;

  std::uint64_t begin;
  std::uint64_t end;

  /// The part in a smaller branch, which is said to hold `size` towers from `first` < `end` on.
  Stretch within(std::uint64_t first, std::uint64_t size) const {
    return {begin - std::min(begin, first), end >= first + size ? to_the_last : end - first};
  }
};

class Walk {
 public:
  explicit Walk(const Catalogue& catalogue) : catalogue_(catalogue) {}

  Findings run(Stretch stretch) && {
    const LegalTowers& legal = catalogue_.legal;
    const Pattern full = (Pattern{1} << legal.width) - 1;
    std::uint64_t first = 0;
    for (Pattern top = 0; top < full && first < stretch.end; ++top) {
      top_blocks_ = std::popcount(top);
      const std::uint64_t size = catalogue_.towers_by_top[top_blocks_];
      if (first + size > stretch.begin) {
        path_ = {top};
        choose_level(stretch.within(first, size), legal.free_blocks - top_blocks_,
                     legal.width - top_blocks_, legal.runs_above_neck(runs_of(top)),
                     static_cast<int>(legal.genus_above_neck(runs_of(top))));
      }
      first += size;
    }
    return std::move(findings_);
  }

 private:
  void choose_level(Stretch stretch, int blocks, int fewest, int runs_above, int genus) {
    const int most = std::min(blocks, catalogue_.legal.width);
    std::uint64_t first = 0;
    for (int used = fewest; used <= most && first < stretch.end; ++used) {
      const BodyList& levels = catalogue_.levels[used];
      const int left = blocks - used;
      if (left == 0) {
        evaluate(stretch.within(first, levels.size()), levels, blocks, runs_above, genus);
        return;
      }
      const std::uint64_t size = catalogue_.bodies_by_blocks[left];
      const std::uint64_t passed =
          stretch.begin > first && size > 0 ? (stretch.begin - first) / size : 0;
      for (std::size_t i = passed; i < levels.size() && first + i * size < stretch.end; ++i) {
        const Stretch part = stretch.within(first + i * size, size);
        const int runs = levels.first_runs[i];
        const int genus_now = genus + static_cast<int>(genus_gain(runs_above, runs));
        path_.push_back(levels.first_level[i]);
        if (left < std::ssize(catalogue_.bodies)) {
          evaluate(part, catalogue_.bodies[left], left, runs, genus_now);
        } else {
          choose_level(part, left, 1, runs, genus_now);
        }
        path_.pop_back();
      }
      first += levels.size() * size;
    }
  }

  /// The towers made of the path and each of the bodies.
  void evaluate(Stretch stretch, const BodyList& bodies, int blocks, int runs_above,
                int genus_above) {
    const std::size_t end = std::min<std::uint64_t>(stretch.end, bodies.size());
    if (stretch.begin >= end) return;
    findings_.visited += end - stretch.begin;

    // A game with few enough towers to visit has scores far inside 16 bits.
    const auto base = static_cast<std::int16_t>(score_of_a_hole * genus_above);
    const auto factor = static_cast<std::int16_t>(score_of_a_hole * (runs_above - 1));
    const auto score_of = [&](std::size_t i) {
      return static_cast<std::int16_t>(base + factor * bodies.first_runs[i] + bodies.score[i]);
    };
    std::int16_t most = INT16_MIN;
    for (std::size_t i = stretch.begin; i < end; ++i) most = std::max(most, score_of(i));

    const int genus = (most + score_of_a_hole - 1) / score_of_a_hole;
    if (genus < findings_.genus) return;
    const int levels = static_cast<int>(path_.size()) + score_of_a_hole * genus - most;
    const std::int64_t moves = catalogue_.legal.moves_for({levels - 2, top_blocks_});
    if (!findings_.is_beaten_by(genus, moves)) return;

    std::size_t index = stretch.begin;
    while (score_of(index) != most) ++index;
    findings_ = {findings_.visited, genus, moves, path_};
    for (const BodyList* list = &bodies; blocks > 0; list = &catalogue_.bodies[blocks]) {
      findings_.levels.push_back(list->first_level[index]);
      blocks -= std::popcount(list->first_level[index]);
      index = list->rest[index];
    }
  }

  const Catalogue& catalogue_;
  int top_blocks_ = 0;
  std::vector<Pattern> path_;  // The levels chosen so far, top first.
  Findings findings_;
};

}  // namespace

Catalogue::Catalogue(const Game& game)
    : legal(game),
      levels(list_levels(game.width, game.rules.support)),
      bodies(list_bodies(levels, legal.most_in_body())) {
  const TotalCounts counts(legal);
  const auto count = [&](const UpperPart& upper) {
    return counts.of(upper).convert_to<std::uint64_t>();
  };
  towers = count(no_levels_yet(legal));
  for (int top = 0; top <= legal.most_on_top; ++top)
    towers_by_top.push_back(count(extended(legal, no_levels_yet(legal), {top, std::min(top, 1)})));
  for (int blocks = 0; blocks <= legal.most_in_body(); ++blocks)
    bodies_by_blocks.push_back(count({UpperPart::Next::body, blocks}));
}

Findings walk_towers(const Catalogue& catalogue, std::uint64_t begin, std::uint64_t end) {
  Findings findings = Walk(catalogue).run(Stretch{begin, end}.within(0, catalogue.towers));
  check_visited(findings.visited, end - begin);
  return findings;
}

}  // namespace jenga
