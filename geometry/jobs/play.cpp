// Games that are played at random, or replayed from a list of moves.

#include <random>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>
#include <jenga/geometry/jobs.hpp>
#include <jenga/geometry/real_play.hpp>
#include <jenga/geometry/standing.hpp>

namespace jenga {
namespace {

/// The verdict on a tower that does not stand, unless it is too large to tell which of the two.
std::optional<Verdict> verdict_on_fallen(const Tower& tower) {
  try {
    return decide_standing(tower).verdict;
  } catch (const LimitError&) {
    return std::nullopt;
  }
}

}  // namespace

TowerStream random_towers(const RandomJob& job) {
  if (job.play && job.genus) throw OptionError("give `genus` or `play`, not both");
  if (job.standing && !job.play) throw OptionError("`standing` needs `play`");
  std::random_device device;
  const std::uint64_t seed =
      job.seed ? *job.seed : std::uniform_int_distribution<std::uint64_t>()(device);
  if (job.standing) return random_standing_games(job.game, seed);
  if (job.play) return TowerStream::played(job.game, seed);
  if (job.genus) return TowerStream::sampled(job.game, seed, job.genus->in(job.game));
  return TowerStream::sampled(job.game, seed);
}

void replay_move(Tower& tower, std::int64_t step, const Move& move, const Rules& rules,
                 bool standing) {
  const std::optional<Tower> before = standing ? std::optional(tower) : std::nullopt;
  play_step(tower, step, move, rules);
  std::optional<Fall> fall = before ? fall_during(*before, move) : std::nullopt;
  if (!fall) return;
  const std::optional<Verdict> verdict = verdict_on_fallen(fall->tower);
  const char* const fate = verdict == Verdict::falls ? "falls" : "is borderline";
  const IllegalMove cause(fmt::format("the tower {} once the block is {}",
                                      verdict ? fate : "does not stand",
                                      fall->is_placed ? "placed" : "lifted"));
  throw Collapse(at_step(step, move, cause), std::move(fall->tower), verdict);
}

}  // namespace jenga
