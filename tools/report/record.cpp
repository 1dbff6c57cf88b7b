#include "tools/report/record.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/base/wording.hpp"

namespace jenga::tools {
namespace {

using Json = nlohmann::ordered_json;

struct ToJson {
  Json operator()(std::monostate /*null*/) const { return nullptr; }
  Json operator()(const auto& plain) const { return plain; }
  Json operator()(const Record& record) const {
    Json::object_t object;
    object.reserve(record.size());
    for (const Field& field : record)
      object.emplace_back(field.name, std::visit(*this, field.value.data));
    return object;
  }
  Json operator()(const std::vector<Value>& list) const {
    Json::array_t array;
    array.reserve(list.size());
    for (const Value& item : list) array.push_back(std::visit(*this, item.data));
    return array;
  }
  Json operator()(const std::vector<Record>& records) const {
    Json array = Json::array();
    for (const Record& record : records) array.push_back((*this)(record));
    return array;
  }
};

struct AppendCsv {
  void operator()(const auto& /*null or object*/) const {}
  void operator()(bool flag) const { cell += flag ? "true" : "false"; }
  void operator()(std::int64_t number) const { cell += fmt::format_int(number).c_str(); }
  void operator()(double number) const { cell += fmt::format("{}", number); }
  void operator()(const std::string& text) const { cell += text; }
  void operator()(const std::vector<Value>& list) const {
    for (const Value& item : list) {
      if (&item != list.data()) cell += separator;
      std::visit(AppendCsv{cell, ','}, item.data);
    }
  }

  std::string& cell;
  char separator = ' ';
};

std::string csv_cell(const Field& field) {
  std::string text;
  std::visit(AppendCsv{text}, field.value.data);
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  return '"' + substituted(std::move(text), "\"", "\"\"") + '"';
}

template <class Cell>
std::string csv_line(const Record& record, Cell cell) {
  std::string line;
  for (const Field& field : record) {
    const auto& data = field.value.data;
    if (std::holds_alternative<Record>(data) || std::holds_alternative<std::vector<Record>>(data))
      continue;
    line += cell(field);
    line += ',';
  }
  line.back() = '\n';
  return line;
}

}  // namespace

std::string to_json(const Record& record) {
  return ToJson()(record).dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string csv_header(const Record& record) {
  return csv_line(record, [](const Field& field) { return field.name; });
}

std::string csv_row(const Record& record) { return csv_line(record, csv_cell); }

}  // namespace jenga::tools
