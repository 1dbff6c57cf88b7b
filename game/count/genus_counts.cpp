#include "game/count/genus_counts.hpp"

#include <algorithm>

#include "game/base/limit.hpp"
#include "game/base/parallel.hpp"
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

/// A level adds runs (runs above - 1), so no block brings more than the most runs, less one.
std::int64_t most_gain(const LegalTowers& legal, int blocks) {
  return std::int64_t{blocks} * (legal.most_runs() - 1);
}

std::vector<std::vector<BigInt>> count_shapes(const LegalTowers& legal, int margin) {
  Binomials binomials;
  std::vector<std::vector<BigInt>> counts{{1}};
  for (int blocks = 1; blocks <= legal.width; ++blocks) {
    std::vector<BigInt>& row = counts.emplace_back(1);
    for (int runs = 1; runs <= legal.most_runs(blocks); ++runs) {
      row.push_back(count_levels(legal.width, {blocks, runs}, margin, binomials));
    }
  }
  return counts;
}

}  // namespace

GenusCounts::Series::Series(std::int64_t from, std::int64_t to)
    : lowest(from), counts(std::max<std::int64_t>(0, to - from + 1)) {}

void GenusCounts::Series::add(const Series& other, std::int64_t shift, const BigInt& factor) {
  const bool is_plain_sum = factor == 1;
  BigInt product;
  const std::int64_t stop = std::min(end(), other.end() + shift);
  for (std::int64_t genus = std::max(lowest, other.lowest + shift); genus < stop; ++genus) {
    const BigInt& count = other.counts[genus - shift - other.lowest];
    if (count.is_zero()) continue;
    counts[genus - lowest] += is_plain_sum ? count : multiply(product, count, factor);
  }
}

GenusCounts::GenusCounts(const LegalTowers& legal, std::optional<std::int64_t> only_genus)
    : legal_(legal),
      lowest_(std::clamp<std::int64_t>(only_genus.value_or(0), -1, INT32_MAX)),
      highest_(only_genus ? lowest_ : most_gain(legal, legal.free_blocks)) {
  const bool every_genus = !only_genus;
  check_cost(every_genus);
  tops_ = count_shapes(legal, legal.width);
  levels_ = count_shapes(legal, legal.margin);
  Series empty_body(0, 0);
  empty_body.counts[0] = 1;
  bodies_.emplace_back(legal.most_runs(), empty_body);
  const Task task("rows of counts", legal.free_blocks - legal.width);
  for (int blocks = 1; blocks <= legal.free_blocks - legal.width; ++blocks) {
    add_row(blocks);
    task.advance();
    if (every_genus && blocks >= legal.width) bodies_[blocks - legal.width].clear();
  }
}

/// A body that adds less than this cannot reach a wanted genus, whatever lies above it.
std::int64_t GenusCounts::lowest_useful(int blocks) const {
  return std::max<std::int64_t>(0, lowest_ - most_gain(legal_, legal_.free_blocks - blocks));
}

std::int64_t GenusCounts::highest_useful(int blocks) const {
  return std::min(highest_, most_gain(legal_, blocks));
}

void GenusCounts::check_cost(bool every_genus) const {
  constexpr double words_of_overhead = 8;
  const double runs = legal_.most_runs();
  const double shapes = runs * legal_.width / 2;
  const int most_blocks = legal_.free_blocks - legal_.width;
  const double tops = legal_.locked > 0 && every_genus ? legal_.width : shapes;
  const double necks = std::min(shapes, (most_blocks + 1) * runs);
  double steps = tops * necks * (4 * words_of_overhead + legal_.width / 4.0);
  double bytes = 0;
  for (int blocks = 0; blocks <= most_blocks; ++blocks) {
    const auto counts = static_cast<double>(
        std::max<std::int64_t>(1, highest_useful(blocks) - lowest_useful(blocks) + 1));
    const double words = counts * (words_in_count(legal_, blocks) + words_of_overhead);
    steps += words * (shapes + runs * runs);
    if (blocks <= most_blocks - legal_.width && every_genus) continue;
    bytes += 12 * words * runs;
    if (legal_.locked == 0 && every_genus) steps += words * runs * runs;
  }
  limits::counting_steps.check_estimate(steps);
  limits::counting_bytes.check_estimate(bytes);
}

void GenusCounts::add_row(int blocks) {
  const int most_runs = legal_.most_runs();
  std::vector<Series> row(most_runs, Series(lowest_useful(blocks), highest_useful(blocks)));
  // By the runs of the first level: what the levels under it add, which does not depend on p.
  std::vector<Series> under(most_runs,
                            Series(lowest_useful(blocks - legal_.width), highest_useful(blocks)));
  const std::int64_t threads = under[0].counts.size() < 64 ? 1 : most_runs;

  parallel_for(
      most_runs,
      [&](std::int64_t index) {
        const int runs = static_cast<int>(index) + 1;
        for (int used = legal_.fewest_blocks(runs);
             used <= std::min(blocks, legal_.most_blocks(runs)); ++used) {
          under[index].add(bodies_[blocks - used][index], 0, levels_[used][runs]);
        }
      },
      threads);
  parallel_for(
      most_runs,
      [&](std::int64_t index) {
        for (int runs = 1; runs <= most_runs; ++runs) {
          row[index].add(under[runs - 1], genus_gain(static_cast<int>(index) + 1, runs), 1);
        }
      },
      threads);
  bodies_.push_back(std::move(row));
}

const BigInt& GenusCounts::levels_of(const UpperPart& upper, Shape shape) const {
  return (upper.next == UpperPart::Next::top ? tops_ : levels_)[shape.blocks][shape.runs];
}

BigInt GenusCounts::of(const UpperPart& upper) const {
  if (upper.next == UpperPart::Next::body) {
    const Series& series = bodies_[upper.blocks_left][upper.runs_above - 1];
    const std::int64_t wanted = lowest_ - upper.genus;
    return wanted >= series.lowest && wanted < series.end() ? series.counts[wanted - series.lowest]
                                                            : BigInt();
  }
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
      for (auto shape = next_shape(legal_, upper); shape;
           shape = next_shape(legal_, upper, shape)) {
        longer[extended(legal_, upper, *shape)] += ways * levels_of(upper, *shape);
      }
    }
    return longer;
  };
  Series towers(lowest_, highest_);
  for (const auto& [upper, ways] : add_level(add_level({{no_levels_yet(legal_), 1}}))) {
    towers.add(bodies_[upper.blocks_left][upper.runs_above - 1], upper.genus, ways);
  }
  std::map<std::int64_t, BigInt> counts;
  for (std::int64_t genus = towers.lowest; genus < towers.end(); ++genus) {
    if (BigInt& count = towers.counts[genus - towers.lowest]; count != 0)
      counts[genus] = std::move(count);
  }
  return counts;
}

}  // namespace jenga
