#pragma once

#include <bit>
#include <cstdint>
#include <random>
#include <vector>

#include <jenga/game/count.hpp>

// Uniform numbers from 0 up to below a positive bound. They are made by rejection from raw bits,
// because the standard fixes what an engine gives, but not what its distributions make of that.

namespace jenga {

inline std::uint64_t uniform_index(std::uint64_t bound, std::mt19937_64& engine) {
  for (;;) {
    if (const std::uint64_t value = engine() >> std::countl_zero(bound); value < bound)
      return value;
  }
}

inline BigInt uniform_rank(const BigInt& bound, std::mt19937_64& engine) {
  const std::size_t bits = msb(bound) + 1;
  std::vector<std::uint64_t> words((bits + 63) / 64);
  for (;;) {
    for (std::uint64_t& word : words) word = engine();
    words.front() >>= 64 * words.size() - bits;
    BigInt value;
    import_bits(value, words.begin(), words.end(), 64);
    if (value < bound) return value;
  }
}

}  // namespace jenga
