#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/base/each_game.hpp"
#include "tools/report/table.hpp"

// One question asked of many things: the games of a grid, the towers of a list, or several files. A
// thing that fails gets one line on stderr, and the others go on.

namespace jenga::tools {

/// A run's code is the greatest that any part of it earns.
enum class Exit : std::uint8_t { done = 0, check_failed = 1, error = 2 };

/// An error's message, with the advice that a limit has for the command line.
std::string explain(const std::exception& error);

/// How the user wants the records shown.
struct View {
  Format format = Format::text;
  bool grid = false;
  std::optional<std::string> field = {};  ///< The one that the grid shows, if not the main answer.

  /// Whether even one game is shown as a table, and not as its command's own report.
  bool is_table() const { return grid || format == Format::latex; }

  /// For a field that is in no Column, and that is costly to fill in.
  bool shows(const std::string& name) const {
    return grid ? field == name : format == Format::json || format == Format::csv;
  }
};

/// What a command's records look like.
struct Layout {
  Record sample;  ///< It has every field.
  std::vector<Column> columns;
  Column main_answer = {};  ///< What a grid shows, unless it is told otherwise.

  /// The record of a thing that failed.
  Record blank() const;
};

struct Answer {
  std::optional<Record> record;             ///< It is empty if the question could not be answered.
  std::optional<std::string> problem = {};  ///< Why not, or else a check that failed.
  Exit exit = problem ? Exit::check_failed : Exit::done;
};

/// Makes an answer of the InputError, LimitError or CheckFailure that the question may throw.
Answer attempt(const std::function<Answer()>& question);

/// Prints the problem after the prefix, if there is one, and returns the exit code.
Exit report(const Answer& answer, const std::string& prefix = "");

struct GameBatch {
  Grid grid;
  Rules rules;
  Layout layout;  ///< The batch puts the fields and the columns `n` and `k` in front.
  std::function<Answer(const Game&)> answer;  ///< Several threads call it at once.
  std::function<bool(const Game&)> is_large = has_large_meshes;
  Shard shard = {};
};

/// Prints a row for each game, in order and as soon as it can, or else one grid.
Exit print_games(const GameBatch& batch, const View& view);

}  // namespace jenga::tools
