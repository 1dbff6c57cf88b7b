#include <algorithm>

#include <jenga/geometry/verify.hpp>

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

std::vector<VerifiedCell> verified(const Verification& job) {
  std::vector<VerifiedCell> cells;
  verify(job, [&](std::span<const VerifiedCell> ready) {
    cells.insert(cells.end(), ready.begin(), ready.end());
  });
  return cells;
}

TEST_CASE("Verification fails when it is handed a wrong formula") {
  Verification job{{{3, 4, 5}, {2, 3}}};
  job.quick = GENERATE(false, true);
  job.formula = [](int n, int k) { return n * (n - 1) * (k - 2) / 2; };
  const std::vector<VerifiedCell> cells = verified(job);
  REQUIRE(cells.size() == 6);
  for (const VerifiedCell& cell : cells)
    CHECK(cell.problem.has_value() == (cell.n == 4 && cell.k == 3));
  CHECK(cells[3].problem == "the formula gives 6, but the search gives 4");
}

TEST_CASE("A route that was not taken has no answer") {
  const std::vector<VerifiedCell> cells = verified({{{3}, {2, 3, 30}}});
  CHECK_FALSE(cells.at(0).genus_paper);
  CHECK(cells.at(1).genus_exhaustive == 3);
  CHECK_FALSE(cells.at(2).genus_exhaustive);
  CHECK(cells.at(2).genus_euler == 84);
  CHECK_FALSE(verified({{{3}, {3}}, Support::any, true}).at(0).genus_euler);

  const VerifiedCell too_big = verified({{{400}, {70}}}).at(0);
  CHECK(too_big.searched == too_big.formula);
  CHECK_FALSE(
      (too_big.genus_euler || too_big.genus_descartes || too_big.genus_paper || too_big.problem));
}

TEST_CASE("Cells from all threads come in order, and shards take turns") {
  Verification job{{{1, 2, 9, 30, 31}, {2, 5, 6, 40, 41, 42, 900}}, Support::axis, true};
  const std::vector<VerifiedCell> whole = verified(job);
  REQUIRE(whole.size() == 35);
  CHECK(std::ranges::is_sorted(whole, {}, [](const VerifiedCell& cell) {
    return std::pair{cell.n, cell.k};
  }));
  const int shards = GENERATE(2, 11, 40);
  for (int index = 0; index < shards; ++index) {
    job.shard = {index, shards};
    const std::vector<VerifiedCell> part = verified(job);
    REQUIRE(std::ssize(part) == job.cells());
    for (std::size_t i = 0; i < part.size(); ++i) {
      CHECK(part[i].n == whole.at(index + i * shards).n);
      CHECK(part[i].k == whole.at(index + i * shards).k);
    }
  }
}

}  // namespace
}  // namespace jenga::test
