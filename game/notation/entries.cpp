#include "game/notation/entries.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

// Without this, the JSON parser of Boost 1.74 prints a notice about its own use of Boost.Bind.
#define BOOST_BIND_GLOBAL_PLACEHOLDERS
#include <boost/property_tree/json_parser.hpp>
#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/rules/sizes.hpp"

namespace jenga::notation {
namespace {

using Json = boost::property_tree::ptree;

std::string_view without(std::string_view text, std::string_view padding) {
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// `{"`, `[{` and the like, but not `[X.X]` or `{draft}`.
bool opens_json(std::string_view line) {
  line = without(line, " \t");
  if (!line.starts_with('{') && !line.starts_with('[')) return false;
  line = without(line.substr(1), " \t");
  return line.empty() || line.starts_with('"') || line.starts_with('{');
}

/// `|---|:-:|`, under the header of a table in Markdown.
bool is_table_rule(std::string_view line) {
  return line.find_first_not_of("|-: \t") == std::string_view::npos &&
         line.find('|') != std::string_view::npos &&
         (line.find("--") != std::string_view::npos || line.find(':') != std::string_view::npos);
}

/// Two spaces stand for any wider gap, as in the tables that the program prints.
constexpr std::string_view wide_gap = "  ";

std::vector<std::string> cells_of(std::string_view line, std::string_view delimiter) {
  constexpr std::size_t most_columns = 20'000;  // more than a spreadsheet has
  std::vector<std::string> cells;
  bool is_quoted = false;
  for (std::size_t begin = 0, at = 0; at <= line.size() && cells.size() < most_columns; ++at) {
    if (at < line.size() && line[at] == '"') is_quoted = !is_quoted;
    if (at < line.size() && (is_quoted || !line.substr(at).starts_with(delimiter))) continue;
    const std::string_view cell = without(line.substr(begin, at - begin), " \t\"");
    if (!cell.empty() || delimiter != wide_gap) cells.emplace_back(cell);
    begin = at + 1;
  }
  return cells;
}

/// Follows JSON to its closing bracket. It also bounds the stack and the memory of the parser.
class JsonExtent {
 public:
  /// Takes the next line, and returns whether more must follow.
  bool goes_on_after(std::string_view line, std::int64_t number) {
    constexpr int deepest = 100;
    bool is_quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char c = line[at];
      if (c == '"') is_quoted = !is_quoted;
      if (c == '\\') ++at;
      if (is_quoted) continue;
      if (c == '}' || c == ']') --depth_;
      if ((c == '{' || c == '[') && ++depth_ > deepest)
        throw InputError({.line = number}, "the JSON is nested too deeply");
      if ((c == ',' || c == '{' || c == '[') && ++values_ > limits::moves.most + deepest)
        throw InputError({.line = number}, "the JSON holds too many values");
    }
    return depth_ > 0 && !is_quoted;
  }

 private:
  std::int64_t depth_ = 0;
  std::int64_t values_ = 0;
};

/// A null is empty. An object, or a list inside a list, shows as a mark that no reader accepts.
std::string text_of(const Json& value) {
  std::string text = value.data() == "null" ? "" : value.data();
  for (const auto& [name, item] : value)
    text.append(text.empty() ? "" : " ").append(name.empty() && item.empty() ? item.data() : "{}");
  return text;
}

}  // namespace

bool is_fence(std::string_view line) {
  line = without(line, " \t");
  return (line.starts_with("```") || line.starts_with("~~~")) &&
         std::ranges::all_of(line.substr(std::min(line.find_first_not_of(line[0]), line.size())),
                             [](char c) { return (c >= 'a' && c <= 'z') || c == ' '; });
}

std::string_view trimmed(std::string_view text) { return without(text, " \t\f,;|\"'"); }

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

EntryReader::EntryReader(std::istream& in, LineReader::Input input, Subject subject)
    : lines_(in, input), subject_(std::move(subject)), check_([this](std::string_view start) {
        const std::string names = lower_case(start);
        const bool is_about_jenga =
            names.find("tower") != std::string::npos || names.find("move") != std::string::npos;
        if (header_ || (opens_json(start) && is_about_jenga)) return;
        try {
          subject_.check_plain_line(start);
        } catch (const InputError& error) {
          throw InputError({lines_.number(), error.place.column}, error.cause());
        }
      }) {}

bool EntryReader::next(Entry& entry) {
  while (ready_.empty()) {
    entry.fields.clear();
    entry.key = {};
    const bool has_line = lines_.next(entry.text, check_);
    entry.line = lines_.number();
    if (has_line && is_table_rule(entry.text)) continue;
    if (header_ && has_line) {
      if (trimmed(entry.text).empty() || entry.text == header_->entry.text) continue;
      if (read_row(entry)) return true;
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
    } else if (ready_.empty()) {
      return true;
    } else {
      ready_.push_back(std::exchange(entry, {}));
    }
  }
  entry = std::move(ready_.front());
  ready_.pop_front();
  if (!entry.fields.empty() && entry.key.empty()) take_key(entry);
  return true;
}

std::optional<EntryReader::Header> EntryReader::to_header(const Entry& entry) const {
  const std::string_view line = entry.text;
  const auto is_letter = [](char c) { return (c >= 'a' && c < 'x') || (c >= 'A' && c < 'X'); };
  if (std::ranges::none_of(line, is_letter) || line.starts_with("# ")) return std::nullopt;
  const std::size_t first = line.find_first_of(",;|");
  Header header{entry, line.find('\t') != std::string_view::npos ? "\t" : wide_gap, {}};
  for (const std::string_view delimiter : {",", ";", "|"}) {
    if (first != std::string_view::npos && line[first] == delimiter[0])
      header.delimiter = delimiter;
  }
  header.names = cells_of(lower_case(line), header.delimiter);
  const auto has_joint = [&](const std::string& name) {
    return name.find(subject_.joint) != std::string::npos;
  };
  if (std::ssize(header.names) - std::ranges::count(header.names, "") < 2 ||
      std::ranges::any_of(header.names, has_joint)) {
    return std::nullopt;
  }
  for (const std::string_view key : subject_.keys) {
    header.key_column = std::ranges::find(header.names, key) - header.names.begin();
    if (header.key_column < header.names.size()) return header;
  }
  return std::nullopt;
}

bool EntryReader::read_row(Entry& entry) {
  std::vector<std::string> cells = cells_of(entry.text, header_->delimiter);
  if (cells.size() != header_->names.size() || entry.text.starts_with("# ")) return false;
  if (!header_->has_rows) {
    // The first row decides. It must not be a level, or a line of moves, under a title.
    const std::string value = std::exchange(cells[header_->key_column], {});
    const bool has_joint = value.find(subject_.joint) != std::string::npos;
    const auto is_other_data = [&](const std::string& cell) {
      return cell.size() > (has_joint ? 0 : 1) && cell.find(subject_.joint) == std::string::npos;
    };
    if (!has_joint && value.find_first_not_of("X.") != std::string::npos) return false;
    if (std::ranges::none_of(cells, is_other_data)) return false;
    cells[header_->key_column] = value;
    header_->has_rows = true;
  }
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string& name = header_->names[column];
    if (!entry.fields.emplace(name, std::move(cells[column])).second &&
        name == header_->names[header_->key_column]) {
      throw InputError({.line = entry.line}, fmt::format("two columns are named '{}'", name));
    }
  }
  take_key(entry);
  return true;
}

void EntryReader::read_json(std::string line) {
  std::stringstream text;
  JsonExtent extent;
  const bool is_object = without(line, " \t").starts_with('{');
  const std::int64_t first_line = lines_.number();
  for (bool goes_on = true; goes_on;) {
    goes_on = extent.goes_on_after(line, lines_.number());
    if ((text << line << '\n').tellp() > limits::file_bytes.most)
      limits::file_bytes.refuse("the JSON is");
    goes_on = goes_on && lines_.next(line);
  }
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
    Entry record{first_line, {}, {{std::string(bare_name), object.data()}}};
    for (const auto& [name, value] : object) {
      std::string& field = record.fields[lower_case(name)];
      field += (field.empty() ? "" : " ") + text_of(value);
    }
    ready_.push_back(std::move(record));
  };
  if (is_object) return add_record(json);
  for (const auto& item : json) add_record(item.second);
}

void EntryReader::take_key(Entry& record) const {
  for (const std::string_view key : subject_.keys) {
    if (const auto field = record.fields.find(key); field != record.fields.end()) {
      record.text = std::move(field->second);
      record.key = key;
      return;
    }
  }
  throw InputError({.line = record.line},
                   fmt::format("the JSON has no field '{}'", subject_.keys.front()));
}

}  // namespace jenga::notation
