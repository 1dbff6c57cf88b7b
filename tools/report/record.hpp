#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace jenga::tools {

// A template only so that it can hold a Value before that type is complete.
template <class T>
struct Named {
  std::string name;
  T value;
};

struct Value;
using Field = Named<Value>;

/// A report as named values in order, from which JSON, CSV and tables are all made.
using Record = std::vector<Field>;

/// Empty for what was not computed.
struct Value {
  Value() = default;
  Value(bool flag) : data(flag) {}
  Value(std::signed_integral auto number) : data(std::int64_t{number}) {}
  Value(double number) : data(number) {}
  Value(const char* text) : data(std::string(text)) {}
  Value(std::string text) : data(std::move(text)) {}
  Value(Record object) : data(std::move(object)) {}
  Value(std::vector<Record> objects) : data(std::move(objects)) {}
  /// A list of numbers, of texts, or of such lists.
  template <class T>
  Value(const std::vector<T>& list) : data(std::vector<Value>(list.begin(), list.end())) {}
  template <class T, std::size_t Size>
  Value(const std::array<T, Size>& list) : data(std::vector<Value>(list.begin(), list.end())) {}
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}

  std::variant<std::monostate, bool, std::int64_t, double, std::string, std::vector<Value>, Record,
               std::vector<Record>>
      data;
};

/// One line of JSON.
std::string to_json(const Record& record);

/// Lines of CSV. A list is joined by spaces and a list inside it by commas, as in `1,2 3,4`.
/// Objects have no column.
std::string csv_header(const Record& record);
std::string csv_row(const Record& record);

}  // namespace jenga::tools
