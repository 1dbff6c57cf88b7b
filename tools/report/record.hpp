#pragma once

#include <concepts>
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
  Value(std::vector<std::string> list) : data(std::move(list)) {}
  Value(Record object) : data(std::move(object)) {}
  Value(std::vector<Record> objects) : data(std::move(objects)) {}
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}

  std::variant<std::monostate, bool, std::int64_t, double, std::string, std::vector<std::string>,
               Record, std::vector<Record>>
      data;
};

/// One line of JSON.
std::string to_json(const Record& record);

/// Lines of CSV. A list is joined by spaces, and objects have no column.
std::string csv_header(const Record& record);
std::string csv_row(const Record& record);

}  // namespace jenga::tools
