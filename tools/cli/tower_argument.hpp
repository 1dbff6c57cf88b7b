#pragma once

#include <optional>
#include <string>
#include <vector>

#include <jenga/game/tower.hpp>

#include "tools/cli/command.hpp"

namespace jenga::tools {

/// A file, a word, `-`, `--paper N K` or `--start N K`.
struct TowerArgument {
  std::optional<std::string> text;
  std::vector<int> paper;
  std::vector<int> start;

  void add_to(Command command, const std::string& help =
                                   "A tower file, a word such as X../XXX/X.X/XXX, or - for stdin");

  bool is_given() const { return text || !paper.empty() || !start.empty(); }

  /// Throws InputError unless exactly one form is given.
  Tower load() const;

  /// A short name for a picture of it.
  std::string title() const;
};

}  // namespace jenga::tools
