#include "tools/report/table.hpp"

#include <algorithm>

#include <boost/algorithm/string/join.hpp>
#include <fmt/format.h>

#include "tools/system/console.hpp"

namespace jenga::tools {
namespace {

using Cells = std::vector<std::string>;

std::string cell_in(Format format, const Value& value) {
  if (format == Format::csv) return csv_cell(value);
  return format == Format::latex ? latex_cell(value) : text_cell(value);
}

/// The widths are as in Column. Only text has a use for their sizes, and for `spacing`.
void print_cells(Format format, const Cells& cells, std::span<const int> widths, int spacing) {
  if (format == Format::csv) return print(boost::join(cells, ",") + '\n');
  if (format == Format::latex) return print(boost::join(cells, " & ") + " \\\\\n");
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto padding = std::max<std::int64_t>(0, std::abs(widths[i]) - std::ssize(cells[i]));
    line.append(widths[i] >= 0 ? padding : 0, ' ')
        .append(cells[i])
        .append((widths[i] < 0 ? padding : 0) + spacing, ' ');
  }
  line.erase(line.find_last_not_of(' ') + 1);
  print(line += '\n');
}

void print_header(Format format, const Cells& titles, std::span<const int> widths, int spacing) {
  if (format != Format::latex) return print_cells(format, titles, widths, spacing);
  std::string alignments;
  for (const int width : widths) alignments += width < 0 ? 'l' : 'r';
  print("\\begin{tabular}{" + alignments + "}\n\\hline\n");
  print_cells(format, titles, widths, spacing);
  print("\\hline\n");
}

void print_footer(Format format) {
  if (format == Format::latex) print("\\hline\n\\end{tabular}\n");
}

}  // namespace

Table::Table(Format format, const Record& sample, const std::vector<Column>& columns)
    : format_(format) {
  Cells titles;
  if (format == Format::csv) {
    for (const auto& field : sample.items()) titles.push_back(field.key());
  } else {
    for (const auto& [field, title, width] : columns) {
      fields_.push_back(field);
      titles.push_back(cell_in(format, title));
      widths_.push_back((width < 0 ? -1 : 1) *
                        std::max(std::abs(width), static_cast<int>(title.size())));
    }
  }
  if (format != Format::json) print_header(format, titles, widths_, 2);
}

void Table::print_row(const Record& row) const {
  if (format_ == Format::json) return print(to_json(row));
  Cells cells;
  cells.reserve(row.size());
  if (format_ == Format::csv) {
    for (const Value& value : row) cells.push_back(csv_cell(value));
  } else {
    for (const std::string& field : fields_) cells.push_back(cell_in(format_, row.at(field)));
  }
  print_cells(format_, cells, widths_, 2);
}

void Table::finish() const { print_footer(format_); }

void print_record(const Record& record, Format format) { Table(format, record).print_row(record); }

void print_grid(Format format, const std::string& title, const Grid& grid,
                std::span<const Value> values) {
  const auto label = [format](char name, int number) {
    if (format == Format::csv) return std::to_string(number);
    return fmt::format(fmt::runtime(format == Format::latex ? "${}={}$" : "{}={}"), name, number);
  };
  std::vector<Cells> rows{{format == Format::csv ? "k" : cell_in(format, title)}};
  for (const int n : grid.widths) rows[0].push_back(label('n', n));
  for (const int k : grid.levels) rows.push_back({label('k', k)});
  for (std::size_t i = 0; i < values.size(); ++i)
    rows[1 + i % grid.levels.size()].push_back(cell_in(format, values[i]));

  std::vector<int> widths(rows[0].size(), 5);
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], static_cast<int>(row[i].size()));
  }
  widths[0] = -widths[0];
  print_header(format, rows[0], widths, 1);
  for (const Cells& row : std::span(rows).subspan(1)) print_cells(format, row, widths, 1);
  print_footer(format);
}

}  // namespace jenga::tools
