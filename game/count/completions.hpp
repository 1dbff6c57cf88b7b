#pragma once

#include <cmath>
#include <numbers>

#include <jenga/game/count.hpp>

#include "game/count/upper_part.hpp"

namespace jenga {

/// Knows in how many ways each upper part can be finished as a wanted tower.
class Completions {
 public:
  Completions() = default;
  Completions(const Completions&) = delete;
  Completions& operator=(const Completions&) = delete;
  virtual ~Completions() = default;

  virtual BigInt of(const UpperPart& upper) const = 0;
};

/// About how many 64-bit words it takes to count the bodies of this many blocks.
inline double words_in_count(const LegalTowers& legal, int blocks) {
  // Each block multiplies the count by less than 1 / (2^(1/n) - 1), which is at most n / ln 2.
  return 1 + blocks * std::log2(legal.width / std::numbers::ln2) / 64;
}

}  // namespace jenga
