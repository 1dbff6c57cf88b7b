#pragma once

#include <deque>
#include <map>

#include "game/base/line_reader.hpp"
#include "game/notation/tokens.hpp"

namespace jenga::notation {

/// A plain line of text, or a record: a JSON object, or a row of a table with named columns.
struct Entry : Line {
  /// A record's fields, by their names in lower case. The items of a list are joined by spaces.
  std::map<std::string, std::string, std::less<>> fields = {};
};

/// Tells records from plain lines, for the readers of towers and of moves.
class EntryReader {
 public:
  struct Subject {
    std::vector<std::string_view> keys;  ///< The names of the field that is wanted, best first.
    char joint;                          ///< What joins the parts of its value: `/` or `:`.
    std::string_view alphabet;           ///< The characters that its value is made of.
    bool is_list = false;  ///< If not, `,tower` may head the numbered levels of just one.
  };

  EntryReader(std::istream& in, Subject subject, Notes& notes)
      : lines_(in, subject.is_list ? LineReader::Input::endless : LineReader::Input::file),
        subject_(std::move(subject)),
        notes_(notes) {}

  /// Returns false at the end. Throws InputError for faulty JSON and for a record that lacks the
  /// field, and may then be called again.
  bool next(Entry& entry);

  /// Makes `next` hand out this entry again.
  void put_back(Entry entry) { ready_.push_front(std::move(entry)); }

  std::int64_t lines_read() const { return lines_.number(); }

 private:
  struct Header {
    Entry entry;
    char delimiter;
    std::vector<std::string> names;
    std::size_t key_column = 0;
    bool has_rows = false;  ///< Until a row fits it, it may be only a title such as `Tower,Q(3,3)`.
  };

  std::optional<Header> to_header(const Entry& entry) const;
  bool read_row(Entry& entry);
  void read_json(std::string line);

  LineReader lines_;
  Subject subject_;
  Notes& notes_;
  std::optional<Header> header_;
  std::deque<Entry> ready_;
};

}  // namespace jenga::notation
