#include "game/notation/entries.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

// Without this, the JSON parser of Boost 1.74 prints a notice about its own use of Boost.Bind.
#define BOOST_BIND_GLOBAL_PLACEHOLDERS
#include <boost/property_tree/json_parser.hpp>

#include "game/base/limits.hpp"
#include "game/rules/sizes.hpp"

namespace jenga::notation {
namespace {

using Json = boost::property_tree::ptree;

/// `{"`, `[{` and the like, but not `[X.X]` or `{draft}`.
bool opens_json(std::string_view line) {
  const std::size_t first = line.find_first_not_of(" \t");
  if (first == std::string_view::npos || (line[first] != '{' && line[first] != '[')) return false;
  const std::size_t second = line.find_first_not_of(" \t", first + 1);
  return second == std::string_view::npos || line[second] == '"' || line[second] == '{';
}

/// `|---|:-:|`, under the header of a table in Markdown.
bool is_table_rule(std::string_view line) {
  return line.find_first_not_of("|-: \t") == std::string_view::npos &&
         line.find('|') != std::string_view::npos &&
         (line.find("--") != std::string_view::npos || line.find(':') != std::string_view::npos);
}

/// The text of each field of a table's row.
std::vector<std::string> fields_of(std::string_view line, char delimiter) {
  std::vector<std::string_view> fields;
  for (const auto& [text, field] : tokenise(delimiter == ' ' ? trimmed(line) : line, delimiter)) {
    if (field == std::ssize(fields)) fields.push_back(text);
    fields.back() = {fields.back().data(), text.data() + text.size()};
  }
  return {fields.begin(), fields.end()};
}

/// The text runs to its closing bracket. Counting also bounds the parser's stack and memory.
std::stringstream json_from(std::string line, LineReader& lines) {
  std::stringstream text;
  constexpr int deepest = 100;
  int depth = 0;
  std::int64_t values = 0;
  bool is_quoted = false;
  do {
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char c = line[at];
      if (c == '"') is_quoted = !is_quoted;
      if (c == '\\') ++at;
      if (is_quoted) continue;
      if (c == '}' || c == ']') --depth;
      if ((c == '{' || c == '[') && ++depth > deepest)
        throw InputError({lines.number()}, "the JSON is nested too deeply");
      if ((c == ',' || c == '{' || c == '[') && ++values > limits.moves.most + deepest)
        throw InputError({lines.number()}, "the JSON holds too many values");
    }
    if ((text << line << '\n').tellp() > limits.file_bytes.most)
      limits.file_bytes.refuse("the JSON is");
  } while (depth > 0 && !is_quoted && lines.next(line));
  return text;
}

/// A null is empty. An object, or a list inside a list, shows as a mark that no reader accepts.
std::string text_of(const Json& value) {
  std::string text = value.data() == "null" ? "" : value.data();
  for (const auto& [name, item] : value)
    text.append(text.empty() ? "" : " ").append(name.empty() && item.empty() ? item.data() : "{}");
  return text;
}

}  // namespace

bool EntryReader::next(Entry& entry) {
  while (ready_.empty()) {
    entry = {};
    // Only a word, a list of moves or a record makes a very long line.
    const bool has_line = lines_.next(entry.text, "/:");
    entry.number = lines_.number();
    if (has_line && is_table_rule(entry.text)) continue;
    if (header_ && has_line) {
      if (trimmed(entry.text).empty() || entry.text == header_->entry.text) continue;
      if (!opens_json(entry.text) && read_row(entry)) break;
    }
    if (header_ && !header_->has_rows) {
      // A header with nothing at all below it is a table of no rows.
      if (has_line) ready_.push_back(std::move(header_->entry));
      header_.reset();
    }
    if (!has_line) return false;
    if (opens_json(entry.text)) {
      read_json(std::exchange(entry.text, {}));
    } else if (auto header = to_header(entry)) {
      header_ = std::move(header);
    } else {
      ready_.push_back(std::move(entry));
    }
  }
  entry = std::move(ready_.front());
  ready_.pop_front();
  if (entry.fields.empty() || !entry.key.empty()) return true;
  const auto key =
      std::ranges::find_if(subject_.keys, [&](auto name) { return entry.fields.contains(name); });
  if (key == subject_.keys.end())
    throw InputError({entry.number}, "the JSON has no field " + in_quotes(subject_.keys[0]));
  entry.key = *key;
  entry.text = std::move(entry.fields.find(*key)->second);
  return true;
}

std::optional<EntryReader::Header> EntryReader::to_header(const Entry& entry) const {
  const std::string line = lower_case(entry.text);
  if (line.find(subject_.keys.back()) == std::string::npos || is_plain_comment(line))
    return std::nullopt;
  const std::size_t first = std::min(line.find_first_of(",;|"), line.size());
  const char gap = line.find('\t') == std::string::npos ? ' ' : '\t';
  Header header{entry, first < line.size() ? line[first] : gap, {}};
  header.names = fields_of(line, header.delimiter);
  if (std::ssize(header.names) - (subject_.is_list ? 0 : std::ranges::count(header.names, "")) <
          2 ||
      line.find(subject_.joint) != std::string::npos) {
    return std::nullopt;
  }
  for (const std::string_view key : subject_.keys) {
    header.key_column = std::ranges::find(header.names, key) - header.names.begin();
    if (std::ranges::count(header.names, key) == 1) return header;
  }
  return std::nullopt;
}

bool EntryReader::read_row(Entry& entry) {
  std::vector<std::string> cells = fields_of(entry.text, header_->delimiter);
  if (cells.size() != header_->names.size() || entry.text.starts_with("# ")) return false;
  const std::string& value = cells[header_->key_column];
  // The first row decides. Under a title such as `tower,a,b` it may be a level of single cells.
  const auto is_long = [](const std::string& cell) { return cell.size() > 1; };
  if (!header_->has_rows && value.find(subject_.joint) == std::string::npos &&
      (value.find_first_not_of("X.") != std::string::npos ||
       (!subject_.is_list && std::ranges::count_if(cells, is_long) == (is_long(value) ? 1 : 0)))) {
    return false;
  }
  header_->has_rows = true;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string& cell = cells[column];
    // The header may be only a title, above lines that hold several values each.
    if (column != header_->key_column && cell.find(subject_.joint) != std::string::npos &&
        cell.find_first_not_of(subject_.alphabet) == std::string::npos) {
      const std::string note = "the column " + in_quotes(header_->names[column]) + " was not read";
      notes_.add_once(entry.number, note);
      if (header_->names[header_->key_column] == "moves") notes_.doubt = {{entry.number}, note};
    }
    entry.fields.emplace(header_->names[column], cell);
  }
  ready_.push_back(std::move(entry));
  return true;
}

void EntryReader::read_json(std::string line) {
  const bool is_object = trimmed(line).starts_with('{');
  const std::int64_t first_line = lines_.number();
  std::stringstream text = json_from(std::move(line), lines_);
  Json json;
  try {
    boost::property_tree::read_json(text, json);
  } catch (const boost::property_tree::json_parser_error& error) {
    const std::int64_t at = first_line + static_cast<std::int64_t>(error.line()) - 1;
    throw InputError({.line = std::min(at, lines_.number())},
                     "this is not valid JSON: " + error.message());
  }
  const auto add_record = [&](const Json& object) {
    // A bare string in a list stands for a record with that one field.
    const std::string_view bare_name = object.empty() ? subject_.keys.back() : "";
    Entry record{{first_line, {}}, {{std::string(bare_name), object.data()}}};
    for (const auto& [name, value] : object) {
      std::string& field = record.fields[lower_case(name)];
      field += (field.empty() ? "" : " ") + text_of(value);
    }
    ready_.push_back(std::move(record));
  };
  if (is_object) return add_record(json);
  for (const auto& item : json) add_record(item.second);
}

}  // namespace jenga::notation
