#include "game/count/genus_counts.hpp"

#include <algorithm>
#include <utility>

#include "game/base/limit.hpp"
#include "game/base/task.hpp"
#include "game/count/level_cursor.hpp"

namespace jenga {

namespace limits {
constexpr Limit counting_steps{"counting_steps", 50'000'000'000,
                               "steps of arithmetic in a count by genus"};
constexpr Limit counting_bytes{"counting_bytes", 2'000'000'000,
                               "bytes in a table of counts by genus"};
}  // namespace limits

namespace {

ByShape<BigInt> count_shapes(const LegalTowers& legal, int margin, bool palindromes_only) {
  Binomials binomials;
  ByShape<BigInt> counts{{1}};
  for (int blocks = 1; blocks <= legal.width; ++blocks) {
    std::vector<BigInt>& row = counts.emplace_back(1);
    for (int runs = 1; runs <= legal.most_runs(blocks); ++runs) {
      row.push_back(palindromes_only
                        ? count_palindromes(legal.width, {blocks, runs}, binomials)
                        : count_levels(legal.width, {blocks, runs}, margin, binomials));
    }
  }
  return counts;
}

/// `kinds` is how many kinds of level take turns in a body.
void check_counting_cost(const LegalTowers& legal, const WantedGenera& wanted, int kinds) {
  constexpr double words_of_overhead = 8;
  const double runs = legal.most_runs();
  const double shapes = runs * legal.width / 2;
  const int most_blocks = legal.most_in_body();
  const double tops = legal.locked > 0 && wanted.is_all() ? legal.width : shapes;
  const double necks = std::min(shapes, (most_blocks + 1) * runs);
  double steps = tops * necks * (4 * words_of_overhead + legal.width / 4.0);
  double bytes = 0;
  for (int blocks = 0; blocks <= most_blocks; ++blocks) {
    const double words =
        kinds * wanted.entries(blocks) * (words_in_count(legal, blocks) + words_of_overhead);
    steps += words * (shapes + runs * runs);
    if (blocks <= most_blocks - legal.width && wanted.is_all()) continue;
    bytes += 12 * words * runs;
    if (legal.locked == 0 && wanted.is_all()) steps += words * runs * runs;
  }
  limits::counting_steps.check_estimate(steps);
  limits::counting_bytes.check_estimate(bytes);
}

GenusTable<BigInt> count_bodies(const LegalTowers& legal, const WantedGenera& wanted,
                                Reflection reflection) {
  const int kinds = reflection.alternates() ? 2 : 1;
  check_counting_cost(legal, wanted, kinds);
  std::vector<ByShape<BigInt>> levels(kinds);
  for (int depth = 0; depth < kinds; ++depth)
    levels[depth] = count_shapes(legal, legal.margin, reflection.mirrors(depth));
  return {legal, wanted, std::move(levels)};
}

}  // namespace

GenusCounts::GenusCounts(const LegalTowers& legal, std::optional<std::int64_t> only_genus,
                         Reflection reflection)
    : legal_(legal),
      reflection_(reflection),
      wanted_(legal, only_genus),
      table_(count_bodies(legal, wanted_, reflection)),
      tops_(count_shapes(legal, legal.width, reflection.mirrors_top(legal))) {}

void GenusCounts::mirror_other_levels() {
  std::swap(reflection_.mirrors_neck, reflection_.mirrors_under_neck);
  table_.shift_depths();
  tops_ = count_shapes(legal_, legal_.width, reflection_.mirrors_top(legal_));
}

const BigInt& GenusCounts::levels_of(const UpperPart& upper, Shape shape) const {
  return upper.next == UpperPart::Next::top ? tops_[shape.blocks][shape.runs]
                                            : table_.worth(upper.levels, shape);
}

BigInt GenusCounts::of(const UpperPart& upper) const {
  if (upper.next == UpperPart::Next::body) return table_.bodies_completing(upper);
  checkpoint();
  BigInt sum = 0;
  for (auto shape = next_shape(legal_, upper); shape; shape = next_shape(legal_, upper, shape)) {
    sum += levels_of(upper, *shape) * of(extended(legal_, upper, *shape));
  }
  return sum;
}

std::map<std::int64_t, BigInt> GenusCounts::by_genus() const {
  const auto add_level = [&](const std::map<UpperPart, BigInt>& uppers) {
    std::map<UpperPart, BigInt> longer;
    for (const auto& [upper, ways] : uppers) {
      checkpoint();
      for (auto shape = next_shape(legal_, upper); shape;
           shape = next_shape(legal_, upper, shape)) {
        longer[extended(legal_, upper, *shape)] += ways * levels_of(upper, *shape);
      }
    }
    return longer;
  };
  GenusSeries<BigInt> towers(wanted_.lowest(), wanted_.highest());
  for (const auto& [upper, ways] : add_level(add_level({{no_levels_yet(legal_), 1}}))) {
    towers.add(table_.bodies_under(upper), upper.genus, ways);
  }
  std::map<std::int64_t, BigInt> counts;
  for (std::int64_t genus = towers.lowest; genus < towers.end(); ++genus) {
    if (BigInt& count = towers.values[genus - towers.lowest]; count != 0)
      counts[genus] = std::move(count);
  }
  return counts;
}

}  // namespace jenga
