#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include <jenga/game/notation.hpp>

namespace jenga::tools {

/// Null stands for what was not computed.
using Value = nlohmann::ordered_json;

/// A report as named values in order. Text, JSON, CSV and LaTeX are all views of such objects.
using Record = Value;

struct Field {
  const char* name;
  mutable Value value;  // So that it can be moved out of a list in braces.
};

/// For rows that are made by the thousand. A Record's own braces take three times as long.
Record record_of(std::initializer_list<Field> fields);

template <class T>
Value or_null(const std::optional<T>& value) {
  return value ? Value(*value) : Value();
}

/// The fields `n`, `k`, `support` and `locked`, then the others.
Record game_record(const Game& game, const Record& others = Record::object());

std::vector<std::string> to_strings(const std::vector<Move>& moves);

/// One line of JSON.
std::string to_json(const Record& record);

/// A value as one cell of CSV or of a table. A list is joined by spaces, and a list inside it by
/// commas, as in `1,2 3,4`.
std::string csv_cell(const Value& value);
std::string text_cell(const Value& value);
std::string latex_cell(const Value& value);

}  // namespace jenga::tools
