#include "tools/report/report.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>

#include "game/base/wording.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {
namespace {

struct ToText {
  std::string operator()(const auto& /*not computed*/) const { return "-"; }
  std::string operator()(bool flag) const { return flag ? "yes" : "no"; }
  std::string operator()(std::int64_t number) const { return std::to_string(number); }
  std::string operator()(double number) const { return fmt::format("{:.6f}", number); }
  std::string operator()(const std::string& text) const { return text; }
};

const char* winner(int nim_value) { return nim_value == 0 ? "second" : "first"; }

}  // namespace

void print_record(const Record& record, Format format) {
  print(format == Format::json ? to_json(record) : csv_header(record) + csv_row(record));
}

Table::Table(Format format, const Record& sample, std::vector<Column> columns)
    : format_(format), columns_(std::move(columns)) {
  std::vector<std::string> titles;
  for (const Column& column : columns_) {
    titles.emplace_back(column.title);
    positions_.push_back(std::ranges::find(sample, column.field, &Field::name) - sample.begin());
  }
  if (format == Format::csv) print(csv_header(sample));
  if (format == Format::text) print_cells(titles);
}

void Table::print_cells(const std::vector<std::string>& cells) const {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Column& column = columns_[i];
    const std::size_t width = std::max<std::size_t>(
        {column.title.size(), cells[i].size(), static_cast<std::size_t>(std::abs(column.width))});
    const std::size_t padding = width - cells[i].size();
    line.append(column.width >= 0 ? padding : 0, ' ')
        .append(cells[i])
        .append((column.width < 0 ? padding : 0) + 2, ' ');
  }
  line.erase(line.find_last_not_of(' ') + 1);
  print(line += '\n');
}

void Table::print_row(const Record& row) const {
  if (format_ != Format::text) {
    print(format_ == Format::json ? to_json(row) : csv_row(row));
    return;
  }
  std::vector<std::string> cells;
  cells.reserve(positions_.size());
  for (const std::size_t position : positions_)
    cells.push_back(std::visit(ToText(), row.at(position).value.data));
  print_cells(cells);
}

void print_summary(std::string_view text, Format format) {
  if (format == Format::text) {
    print(fmt::format("\n{}\n", text));
  } else {
    print_note(text);
  }
}

void print_item(std::string_view label, std::string_view value) {
  print(fmt::format("{:<12}{}\n", label, value));
}

void print_tower(const Tower& tower) {
  constexpr int most_shown = 120;
  if (output_is_terminal() && std::max(tower.width(), tower.height()) > most_shown) {
    print("(The tower is too large to draw here. A file or a pipe gets all of it.)\n\n");
    return;
  }
  for (int number = tower.height(); number >= 1; --number) {
    print(fmt::format("{:>4}  {}\n", number, to_string(tower.level(number))));
  }
  print("\n");
}

bool print_words(Format format, std::optional<std::int64_t> most, TowerStream towers) {
  try {
    if (format == Format::csv) print("tower\n");
    std::int64_t printed = 0;
    for (; printed != most; ++printed) {
      const std::optional<Tower> tower = towers.next();
      if (!tower) break;
      const std::string word = to_string(*tower);
      if (format == Format::json) {
        print(to_json({{"tower", word}}));
      } else {
        print(word + '\n');
      }
    }
    flush_output();
    return printed == 0 && most != 0;
  } catch (const ClosedPipe&) {
    return false;
  }
}

Record outcome_record(int nim_value, const std::vector<std::string>& winning_moves) {
  return {
      {"nim_value", nim_value}, {"winner", winner(nim_value)}, {"winning_moves", winning_moves}};
}

void print_outcome(int nim_value, const std::vector<std::string>& winning_moves) {
  constexpr std::size_t most_shown = 200;
  constexpr std::size_t longest_line = 60;
  print_item("Nim-value", std::to_string(nim_value));
  print_item("Winner", fmt::format("the {} player{}", winner(nim_value),
                                   nim_value == 0 ? ""
                                                  : ", with " + counted(std::ssize(winning_moves),
                                                                        "winning move")));
  const std::size_t shown =
      std::min(winning_moves.size(), output_is_terminal() ? most_shown : SIZE_MAX);
  for (std::size_t next = 0; next < shown;) {
    const char* label = next == 0 ? "Moves" : "";
    std::string line = winning_moves[next++];
    while (next < shown && line.size() < longest_line) line += ' ' + winning_moves[next++];
    print_item(label, line);
  }
  if (shown < winning_moves.size()) print_item("", "and more, which a file or a pipe gets");
}

std::string describe(const Game& game) {
  return fmt::format("({},{}), support {}, locked {}", game.width, game.levels,
                     name_of(game.rules.support), game.rules.locked);
}

std::string no_tower_of_genus(const Game& game, std::int64_t genus) {
  return fmt::format("no tower has genus {} in the game {}", genus, describe(game));
}

Record game_record(const Game& game, const Record& others) {
  Record record{{"n", game.width},
                {"k", game.levels},
                {"support", name_of(game.rules.support)},
                {"locked", game.rules.locked}};
  record.insert(record.end(), others.begin(), others.end());
  return record;
}

std::vector<std::string> to_strings(const std::vector<Move>& moves) {
  std::vector<std::string> strings;
  strings.reserve(moves.size());
  for (const Move& move : moves) strings.push_back(to_string(move));
  return strings;
}

}  // namespace jenga::tools
