#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <jenga/geometry/grid.hpp>

namespace jenga {

/// How a claim has fared.
struct Trial {
  std::string claim;
  std::int64_t cases = 0;
  std::int64_t failures = 0;
  std::optional<std::string> counterexample = {};  ///< The first, so of the least n and then k.

  /// Nothing if no case was tried.
  std::optional<bool> holds() const {
    return cases == 0 ? std::nullopt : std::optional(failures == 0);
  }

  /// `describe` is called only for the first failure.
  template <class Describe>
  void record(bool held, Describe describe) {
    ++cases;
    if (!held && failures++ == 0) counterexample = describe();
  }
};

struct Finding {
  std::string statement;  ///< Its name in the paper.
  Trial printed;
  Trial corrected = {};  ///< Of interest only where the printed one fails.
};

/// Tries each statement of the paper that can be computed, as printed, on the games of the grid.
std::vector<Finding> audit(const Grid& grid);

}  // namespace jenga
