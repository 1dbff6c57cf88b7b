#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/paper.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/jobs.hpp>
#include <jenga/geometry/real_play.hpp>

#include "game/base/task.hpp"
#include "game/base/wording.hpp"

namespace jenga {
namespace {

SearchResult search_by_method(const SearchJob& job) {
  const Game& game = job.game;
  if (job.method == "exhaustive") {
    if (job.standing)
      throw OptionError("`standing` is a rule of play, so it needs `method` dp or play");
    return {search_exhaustively(game, job.shard.value_or(Shard{}))};
  }
  if (job.shard) throw OptionError("`shard` needs `method` exhaustive");
  if (job.method == "play")
    return {job.standing ? search_standing_by_play(game) : search_by_play(game)};
  if (job.method != "dp")
    throw InputError("the method must be dp, exhaustive or play, not " + in_quotes(job.method));
  if (!job.standing) return {search_by_recurrence(game)};
  StandingSearch found = search_standing(game);
  return {std::move(found.maximum), found.bound};
}

void require_plain_recurrence(const SearchJob& job) {
  if (job.method != "dp" || job.shard)
    throw OptionError("a search by move or for one genus needs `method` dp, and no `shard`");
  if (job.standing) throw OptionError("`standing` works only in the search for the greatest genus");
}

void compare_with_formula(const SearchJob& job, std::int64_t genus) {
  const std::int64_t formula =
      job.formula ? job.formula(job.game) : general_formula_genus(job.game);
  // One shard of several may well fall short of the maximum, and so may standing play.
  const bool may_fall_short =
      (job.shard && job.shard->count > 1) || (job.standing && job.method == "play");
  if (genus > formula || (genus < formula && !may_fall_short)) {
    throw CheckFailure(
        fmt::format("the search gives {}, but the formula gives {}", genus, formula));
  }
}

}  // namespace

std::int64_t WantedGenus::in(const Game& game) const {
  return number ? *number : search_by_recurrence(game).genus;
}

SearchResult find_maximum(const SearchJob& job) {
  SearchResult result = search_by_method(job);
  if (result.maximum) compare_with_formula(job, result.maximum->genus);
  return result;
}

GenusResult find_genus(const SearchJob& job, WantedGenus genus) {
  require_plain_recurrence(job);
  const std::int64_t greatest = search_by_recurrence(job.game).genus;
  compare_with_formula(job, greatest);
  const std::int64_t wanted = genus.number.value_or(greatest);
  return {wanted, greatest, search_for_genus(job.game, wanted, is_balanced)};
}

void find_by_move(const SearchJob& job, const std::function<void(FoundGame)>& visit) {
  require_plain_recurrence(job);
  const MaximaByMove maxima(job.game);
  const Task task("rows", maxima.most_moves() + 1);
  std::int64_t greatest = 0;
  for (std::int64_t moves = 0; moves <= maxima.most_moves(); ++moves) {
    FoundGame found = maxima.after(moves, is_balanced);
    greatest = std::max(greatest, found.genus);
    visit(std::move(found));
    task.advance();
  }
  compare_with_formula(job, greatest);
}

}  // namespace jenga
