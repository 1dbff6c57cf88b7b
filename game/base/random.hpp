#pragma once

#include <cstdint>
#include <optional>
#include <random>

namespace jenga {

/// Without a seed, each engine is different.
inline std::mt19937_64 seeded_engine(std::optional<std::uint64_t> seed) {
  if (seed) return std::mt19937_64(*seed);
  std::random_device device;
  return std::mt19937_64(std::uniform_int_distribution<std::uint64_t>()(device));
}

}  // namespace jenga
