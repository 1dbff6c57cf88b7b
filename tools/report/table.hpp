#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tools/report/record.hpp"

// Where records become output.

namespace jenga::tools {

enum class Format : std::uint8_t { text, json, csv, latex };

/// A field that text and LaTeX show. JSON and CSV show them all.
struct Column {
  std::string field;
  std::string title = field;
  int width = 0;  ///< Values stand at the right of at least this many; or at the left, if negative.
};

/// Prints rows as they come, in any format.
class Table {
 public:
  /// Prints the header. Every row must have the fields of `sample`, in the same order.
  Table(Format format, const Record& sample, const std::vector<Column>& columns = {});

  void print_row(const Record& row) const;

  /// Prints what LaTeX needs after the last row.
  void finish() const;

 private:
  Format format_;
  std::vector<std::string> fields_;
  std::vector<int> widths_;
};

/// A report of one record, as JSON or as CSV. Its text form is each command's own.
void print_record(const Record& record, Format format);

/// A table with a column for each n and a row for each k, in any format but JSON. The values are in
/// the order of `games_in(grid)`.
void print_grid(Format format, const std::string& title, const Grid& grid,
                std::span<const Value> values);

}  // namespace jenga::tools
