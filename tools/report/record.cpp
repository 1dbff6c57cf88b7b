#include "tools/report/record.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "game/base/wording.hpp"

namespace jenga::tools {
namespace {

std::string plain_text(const Value& value, char separator = ' ') {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_integer()) return std::to_string(value.get<std::int64_t>());
  if (value.is_number_float()) return fmt::format("{}", value.get<double>());
  if (value.is_boolean()) return value.get<bool>() ? "true" : "false";
  if (value.is_null()) return "";
  if (!value.is_array()) return value.dump();
  std::string text;
  for (const Value& item : value) {
    if (&item != &value.front()) text += separator;
    text += plain_text(item, ',');
  }
  return text;
}

}  // namespace

Record record_of(std::initializer_list<Field> fields) {
  Record::object_t object;
  object.reserve(fields.size() + 2);
  for (const Field& field : fields) object.emplace_back(field.name, std::move(field.value));
  return object;
}

Record game_record(const Game& game, const Record& others) {
  Record record{{"n", game.width},
                {"k", game.levels},
                {"support", to_string(game.rules.support)},
                {"locked", game.rules.locked}};
  record.update(others);
  return record;
}

std::vector<std::string> to_strings(const std::vector<Move>& moves) {
  std::vector<std::string> strings;
  strings.reserve(moves.size());
  for (const Move& move : moves) strings.push_back(to_string(move));
  return strings;
}

std::string to_json(const Record& record) {
  return record.dump(-1, ' ', false, Value::error_handler_t::replace) + '\n';
}

std::string csv_cell(const Value& value) {
  std::string text = plain_text(value);
  const auto needs_quotes = [](char c) { return c == ',' || c == '"' || c == '\r' || c == '\n'; };
  if (std::ranges::none_of(text, needs_quotes)) return text;
  return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

std::string text_cell(const Value& value) {
  if (value.is_null()) return "-";
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_number_float()) return fmt::format("{:.6f}", value.get<double>());
  return plain_text(value);
}

std::string latex_cell(const Value& value) {
  if (value.is_null()) return "";
  std::string cell;
  for (const char c : printable(text_cell(value))) {
    if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) {
      cell += {'\\', c};
    } else if (std::string_view("\\^~<>|\"[*").find(c) != std::string_view::npos) {
      // Only the typewriter font has all of these in their usual places.
      cell += fmt::format(R"(\texttt{{\char{}}})", static_cast<int>(c));
    } else {
      cell += c;
    }
  }
  return cell;
}

}  // namespace jenga::tools
