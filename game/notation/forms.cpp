#include <istream>

#include <nlohmann/json.hpp>

#include "game/base/limits.hpp"
#include "game/notation/reading.hpp"

namespace jenga::notation {

void Record::add(Text name, Text value) {
  const auto append = [&](auto& list) { (list ? list->append(" ") : list.emplace()) += value; };
  if (name == "tower") append(tower);
  if (name == "moves" || name == "move") append(moves);
  if (name == "move") is_list = false;
  if (value.empty() || value == "NA" || value == "null") return;
  const auto checked = [&](auto found) {
    if (!found) throw InputError(place, in_quotes(name) + " cannot be " + in_quotes(value));
    return found;
  };
  if (value.ends_with(".0")) value.remove_suffix(2);  // So pandas writes a column that has a blank.
  if (name == "n" || name == "width") game.width = checked(to_integer<int>(value));
  if (name == "k") game.levels = checked(to_integer<int>(value));
  if (name == "support") game.support = checked(support_named(lower_case(value)));
  if (name == "locked") game.locked = checked(to_integer<int>(value));
  if (name == "step") step = checked(to_integer<int>(value));
}

std::optional<Record> to_record(const Names& names, const Line& row) {
  const Fields fields = names.empty() ? Fields{} : row.fields();
  if (names.empty() || fields.size() != names.size()) return std::nullopt;
  Record record{{row.number}};
  for (std::size_t at = 0; at < names.size(); ++at) record.add(names[at], fields[at]);
  return record;
}

bool opens_json(std::string& line, LineReader& lines) {
  if (has_only(line, " \t")) return false;
  for (std::string last = line; has_only(last, "[{ \t") && lines.next(last);) line += last;
  const std::size_t inside = line.find_first_not_of("[{ \t");
  return inside != line.npos && line[inside] == '"' && has(line.substr(0, inside), "{");
}

std::deque<Record> read_json(std::string first, LineReader& lines) {
  // The parser gets a further line only while a bracket is open.
  struct Feed : std::streambuf {
    Feed(std::string start, LineReader& rest) : text(std::move(start)), source(rest) {}
    int underflow() override {
      if (gptr() != nullptr && (is_closed || !source.next(text))) return traits_type::eof();
      text += '\n';
      setg(text.data(), text.data(), text.data() + text.size());
      return sgetc();
    }
    std::string text;
    LineReader& source;
    bool is_closed = false;
  } feed(std::move(first), lines);
  using Event = nlohmann::json::parse_event_t;
  std::deque<Record> records;
  std::string name;
  int objects = 0;
  // The parser keeps nothing that it has finished, so a long array costs only its records.
  const auto take = [&](int depth, Event event, const nlohmann::json& item) {
    if (depth > 100) throw InputError({lines.number}, "the JSON is nested too deeply");
    if (objects == 0 && (event == Event::object_start || event == Event::value))
      records.push_back({{lines.number}});
    objects += event == Event::object_start ? 1 : event == Event::object_end ? -1 : 0;
    if (objects == 1 && event == Event::key) name = lower_case(item.get<std::string>());
    if (objects > 0 && event == Event::value)
      records.back().add(name, item.is_string() ? item.get<std::string>() : item.dump());
    if (objects > 0 && event == Event::array_start) records.back().add(name, "");
    feed.is_closed = depth == 0 && (event == Event::object_end || event == Event::array_end);
    return event == Event::object_start || event == Event::array_start || event == Event::key;
  };
  try {
    std::ignore = nlohmann::json::parse(std::istream(&feed), take);
  } catch (const nlohmann::json::exception&) {
    throw InputError({lines.number}, "this is not valid JSON, or it is cut off");
  }
  return records;
}

Rows read_matrix(std::string text, LineReader& lines) {
  Rows rows;
  text.erase(0, text.find_first_of("[{"));
  std::string row;
  std::int64_t depth = 0;
  do {
    for (const char c : text + '\n') {
      const auto step = std::ranges::count(Text("[{"), c) - std::ranges::count(Text("]}"), c);
      // Inner brackets hold one level, however its lines are wrapped.
      if (step == 0 && (depth == 2 || (c != ';' && c != '\n'))) {
        row += c == '\n' ? ' ' : c;
        continue;
      }
      row.erase(row.find_last_not_of(", \t)") + 1);
      const bool is_stray = depth == 0 && !row.empty() && !row.starts_with(", dtype=");
      if (depth > (row.empty() ? 1 : 0)) rows.push_back({lines.number, row, Kind::matrix});
      limits.levels.check(std::ssize(rows));
      row.clear();
      depth += step;
      if (is_stray || depth < 0 || depth > 2 || (step == 1 && depth == 1 && !rows.empty()))
        throw InputError({lines.number}, "this is not one matrix with nothing after it");
    }
  } while (depth > 0 && lines.next(text));
  if (depth > 0 || rows.empty()) throw InputError({lines.number}, "the matrix is empty or cut off");
  return rows;
}

}  // namespace jenga::notation
