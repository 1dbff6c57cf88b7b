#pragma once

#include <optional>
#include <string>
#include <vector>

#include <jenga/game/rules.hpp>

#include "tools/cli/command.hpp"

namespace jenga::tools {

/// A file, a word, `-`, `--paper N K` or `--start N K`.
struct TowerArgument {
  std::optional<std::string> text;
  /// Each is empty, or holds N and then K. They are ranges, which only `export` may use as such.
  std::vector<std::vector<int>> paper;
  std::vector<std::vector<int>> start;

  void add_to(Command command, const std::string& help =
                                   "A tower file, a word such as X../XXX/X.X/XXX, or - for stdin");

  bool is_given() const { return text || !paper.empty() || !start.empty(); }

  /// The games of `--paper` or `--start`. Throws InputError unless exactly one form is given.
  std::vector<Game> games() const;

  /// The same argument, with one of those games in the place of its ranges.
  TowerArgument of(const Game& game) const;

  /// Throws InputError unless exactly one tower is given. Prints the notes on a file to stderr.
  Tower load() const;

  /// A short name for a picture of it.
  std::string title() const;
};

/// For `--each`. Opens the file, calls `begin`, and then `visit` with each of its towers. A line
/// that fails is reported with its number, and the rest go on. Returns the worst exit code.
Exit for_each_tower(const std::string& path, const std::function<void()>& begin,
                    const std::function<void(const Tower&)>& visit);

}  // namespace jenga::tools
