#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "game/count/completions.hpp"

namespace jenga {

/// Counts legal towers by genus. With w(b, r) supported levels of a shape, the number of bodies of
/// B blocks that add g to the genus under a level of p runs is
///
///     bodies(B, p, g) = sum over (b, r) of w(b, r) bodies(B - b, r, g - r (p - 1)).
class GenusCounts final : public Completions {
 public:
  /// For one genus, keeps what `of` needs; for all, only what `by_genus` needs.
  /// Throws LimitError before it starts.
  GenusCounts(const LegalTowers& legal, std::optional<std::int64_t> only_genus);

  /// The completions that have the one genus.
  BigInt of(const UpperPart& upper) const override;

  std::map<std::int64_t, BigInt> by_genus() const;

 private:
  /// Counts for each genus from `lowest` up.
  struct Series {
    std::int64_t lowest = 0;
    std::vector<BigInt> counts;

    Series(std::int64_t from, std::int64_t to);
    std::int64_t end() const { return lowest + std::ssize(counts); }
    /// Adds `factor` times the other, moved up by `shift`, as far as it falls in this one's range.
    void add(const Series& other, std::int64_t shift, const BigInt& factor);
  };

  std::int64_t lowest_useful(int blocks) const;
  std::int64_t highest_useful(int blocks) const;
  void check_cost(bool every_genus) const;
  void add_row(int blocks);
  const BigInt& levels_of(const UpperPart& upper, Shape shape) const;

  LegalTowers legal_;
  std::int64_t lowest_;
  std::int64_t highest_;
  std::vector<std::vector<BigInt>> tops_;    // by blocks and runs
  std::vector<std::vector<BigInt>> levels_;  // by blocks and runs
  std::vector<std::vector<Series>> bodies_;  // by blocks and runs above, less 1
};

}  // namespace jenga
