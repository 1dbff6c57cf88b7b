#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/base/line_reader.hpp"

namespace jenga::notation {

/// A plain line of text, or a record: a JSON object, or a row of a table with named columns.
struct Entry {
  std::int64_t line = 0;
  std::string text;  ///< A plain line, or the value of a record's key.
  /// A record's fields, by their names in lower case. The items of a list are joined by spaces.
  std::map<std::string, std::string, std::less<>> fields = {};
  std::string_view key = {};  ///< Which key the record has. It is empty for a plain line.
};

/// Tells records from plain lines, for the readers of towers and of moves.
class EntryReader {
 public:
  struct Subject {
    std::vector<std::string_view> keys;  ///< The names of the field that is wanted, best first.
    char joint;                          ///< What joins the parts of its value: `/` or `:`.
    LineReader::LongLineCheck check_plain_line;
  };

  EntryReader(std::istream& in, LineReader::Input input, Subject subject);

  /// Returns false at the end. Throws InputError for faulty JSON and for a record that lacks the
  /// field, and may then be called again.
  bool next(Entry& entry);

  /// Makes `next` hand out this entry again.
  void put_back(Entry entry) { ready_.push_front(std::move(entry)); }

  std::int64_t lines_read() const { return lines_.number(); }

 private:
  struct Header {
    Entry entry;
    std::string_view delimiter;
    std::vector<std::string> names;
    std::size_t key_column = 0;
    bool has_rows = false;  ///< Until a row fits it, it may be only a title such as `Tower,Q(3,3)`.
  };

  std::optional<Header> to_header(const Entry& entry) const;
  bool read_row(Entry& entry);
  void read_json(std::string line);
  void take_key(Entry& record) const;

  LineReader lines_;
  Subject subject_;
  LineReader::LongLineCheck check_;
  std::optional<Header> header_;
  std::deque<Entry> ready_;
};

/// Whether the line opens or closes a block of code in Markdown.
bool is_fence(std::string_view line);

/// The text without the spaces, separators and quotation marks at its ends.
std::string_view trimmed(std::string_view text);

std::string lower_case(std::string_view text);

}  // namespace jenga::notation
