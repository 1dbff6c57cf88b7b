#pragma once

#include <cstdint>
#include <string_view>

namespace jenga {

/// A bound that keeps a job inside 4 GiB and a reasonable time. Each is declared beside the code
/// that it guards, and a test holds docs/limits.md to them all.
struct Limit {
  std::string_view name;  ///< Tells a caller which limit a LimitError is about.
  std::int64_t most;
  std::string_view what;

  /// Throws LimitError if `amount` is past the limit.
  void check(std::int64_t amount) const {
    if (amount > most) refuse(amount);
  }
  /// Does the same for an amount that is estimated, or that might not fit an integer.
  void check_estimate(double amount) const;

  [[noreturn]] void refuse(std::int64_t amount) const;
  /// The message begins with `situation`, as in "the file is" past the limit.
  [[noreturn]] void refuse(std::string_view situation) const;
};

}  // namespace jenga
