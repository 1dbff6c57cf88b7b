#pragma once

#include <cstdint>
#include <string>
#include <unordered_set>

#include <jenga/game/tower.hpp>

namespace jenga::tools {

/// Names the files of a batch by a pattern such as `q-{n}-{k}.off`. Its fields are `{i}`, the
/// tower's number from 1; `{n}`, its width; `{k}`, its blocks over its width; and `{genus}`.
class NamePattern {
 public:
  /// Throws InputError for an unknown field.
  explicit NamePattern(std::string pattern);

  /// The name of the next tower's file. Throws Error if an earlier tower had that name.
  std::string next(const Tower& tower);

 private:
  std::string pattern_;
  std::int64_t towers_ = 0;
  bool can_repeat_;
  std::unordered_set<std::string> names_;  ///< They are kept only if they can repeat.
};

}  // namespace jenga::tools
