#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <jenga/game/notation.hpp>
#include <jenga/game/tower_stream.hpp>

#include "tools/report/record.hpp"

// Where records become output.

namespace jenga::tools {

enum class Format : std::uint8_t { text, json, csv };

/// A report of one record, as JSON or as CSV. Its text form is each command's own.
void print_record(const Record& record, Format format);

/// A field of the rows that the text form shows.
struct Column {
  std::string_view field;
  std::string_view title;
  int width = 0;  ///< Values stand at the right of at least this many; or at the left, if negative.
};

/// Prints rows as they come, in any format.
class Table {
 public:
  /// Prints the header. `sample` has the fields of every row.
  Table(Format format, const Record& sample, std::vector<Column> columns);

  void print_row(const Record& row) const;

 private:
  void print_cells(const std::vector<std::string>& cells) const;

  Format format_;
  std::vector<Column> columns_;
  std::vector<std::size_t> positions_;
};

/// Under a text table, and on stderr beside JSON or CSV.
void print_summary(std::string_view text, Format format);

/// A line of a text report: a label, and a value beside it.
void print_item(std::string_view label, std::string_view value);

/// The tower as it stands, beside the numbers of its levels; a terminal is spared a large one.
void print_tower(const Tower& tower);

/// Prints up to `most` of the towers, one word a line, and returns whether the stream turned out to
/// be empty. A reader that leaves has had all that it wanted, so a closed pipe is an ordinary end.
bool print_words(Format format, std::optional<std::int64_t> most, TowerStream towers);

/// Who wins an impartial game, as `solve` and `classic` both report it.
Record outcome_record(int nim_value, const std::vector<std::string>& winning_moves);
void print_outcome(int nim_value, const std::vector<std::string>& winning_moves);

/// `(3,18), support any, locked 1`.
std::string describe(const Game& game);

/// `no tower has genus 9 in the game (5,3), support any, locked 1`.
std::string no_tower_of_genus(const Game& game, std::int64_t genus);

/// The fields `n`, `k`, `support` and `locked`, then the others.
Record game_record(const Game& game, const Record& others);

std::vector<std::string> to_strings(const std::vector<Move>& moves);

}  // namespace jenga::tools
