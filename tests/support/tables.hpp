#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <jenga/game/rules.hpp>

namespace jenga::test {

struct TableRow {
  std::map<std::string, std::string> cells;

  const std::string& operator[](const std::string& column) const { return cells.at(column); }
  int number(const std::string& column) const { return std::stoi(cells.at(column)); }
  bool flag(const std::string& column) const { return cells.at(column) == "true"; }

  /// From the columns `n` and `k`, and `support` and `locked` where they are present.
  Game game() const;
};

std::vector<std::string> lines_of(const std::string& text);
std::vector<TableRow> parse_csv(const std::string& text);

std::filesystem::path source_path(const std::string& relative);
std::string read_file(const std::filesystem::path& path);

/// A table in tests/expected, which is never empty.
std::vector<TableRow> expected(const std::string& name);

}  // namespace jenga::test
