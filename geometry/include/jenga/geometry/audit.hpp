#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <jenga/game/rules.hpp>

// Tries the statements of the paper, as they are printed. Link to jenga::checks.

namespace jenga {

/// How a claim has fared.
struct Trial {
  std::string claim;
  std::int64_t cases = 0;
  std::int64_t failures = 0;
  std::optional<std::string> counterexample = {};  ///< The first, so of the least n and then k.

  /// Gives nothing if no case was tried.
  std::optional<bool> holds() const {
    return cases == 0 ? std::nullopt : std::optional(failures == 0);
  }
};

struct Finding {
  std::string statement;  ///< Its name in the paper, such as `Lemma 4.4`.
  Trial printed;
  /// A corrected claim, tried on the same cases. It is there only if the printed one failed.
  std::optional<Trial> corrected = {};
  std::optional<std::string> not_checked = {};  ///< Any part of the statement that was left out.
};

/// Tries each statement that can be computed on the games of the grid, under the paper's rules. A
/// statement that fails is a finding, and no error. Throws InputError unless both lists rise and
/// every game exists, and LimitError if the meshes would be too large. A game takes time
/// proportional to n^2 k.
std::vector<Finding> audit(const Grid& grid);

/// The statements of an audit by name, sorted by what became of them.
struct AuditSummary {
  std::vector<std::string> hold = {};
  std::vector<std::string> need_correction = {};  ///< A small change was tried, and holds.
  std::vector<std::string> are_false = {};
  std::vector<std::string> untried = {};
  /// Wider readings that fail. They are no fault of the paper, which may not intend them.
  std::vector<std::string> failed_readings = {};
};

AuditSummary summarise(const std::vector<Finding>& findings);

}  // namespace jenga
