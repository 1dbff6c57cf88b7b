#include <random>

#include <jenga/game/count.hpp>

#include "game/count/total_counts.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tables.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Counts, made on all threads, match the expected tables") {
  for (const TableRow& row : expected("max_genus.csv")) {
    CAPTURE(row["support"], row["locked"], row["n"], row["k"]);
    CHECK(count_towers(row.game()).str() == row["towers"]);
    CHECK(count_by_genus(row.game()).at(row.number("max_genus")).str() == row["towers_at_max"]);
  }
  for (const TableRow& row : expected("by_genus.csv")) {
    CHECK(count_by_genus(row.game()).at(row.number("genus")).str() == row["towers"]);
  }
  CHECK(most_moves({3, 18, {Support::axis}}) == 98);

  BigInt sum = 0;
  for (const auto& [genus, count] : count_by_genus({8, 12})) sum += count;
  CHECK(sum == count_towers({8, 12}));
}

TEST_CASE("A sliding window of counts gives what the whole table does") {
  const LegalTowers legal({GENERATE(1, 2, 3, 8), 30, {GENERATE(Support::any, Support::axis)}});
  const TotalCounts whole(legal);
  const TotalCounts window(legal, 0);
  std::mt19937 engine(1);
  for (int trial = 0; trial < 50; ++trial) {
    const auto blocks = static_cast<int>(engine() % (legal.free_blocks - legal.width + 1));
    const UpperPart upper{UpperPart::Next::body, blocks};
    REQUIRE(window.of(upper) == whole.of(upper));
  }
}

TEST_CASE("Leaps through a table of counts land on what single steps give") {
  const std::vector<BigInt> layers =
      GENERATE(std::vector<BigInt>{0, 1}, std::vector<BigInt>{0, 3, 3, 1},
               std::vector<BigInt>{0, 0, 4, 4, 1}, std::vector<BigInt>{0, 0, 1, 2, 4, 2, 1});
  std::vector<BigInt> plain{1};
  for (std::size_t blocks = 1; blocks <= 7001; ++blocks) {
    plain.emplace_back(0);
    for (std::size_t used = 1; used < layers.size() && used <= blocks; ++used)
      plain[blocks] += layers[used] * plain[blocks - used];
  }
  StackCounts counts(layers, GENERATE(0, 100));
  for (const int blocks : {7000, 7001, 6990, 3, 3333, 0, 6999})
    CHECK(counts.at(blocks) == plain[blocks]);
}

}  // namespace
}  // namespace jenga::test
