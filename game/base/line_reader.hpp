#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace jenga {

/// Reads text as people save it, and hands out UTF-8 lines. Takes UTF-8 or UTF-16, with or without
/// a byte order mark, and LF, CRLF or CR. Never reads past the line, so it can follow a pipe.
class LineReader {
 public:
  enum class Input { file, endless };

  explicit LineReader(std::istream& in, Input input = Input::file);

  /// Returns false at the end. Throws InputError for binary data, and LimitError for too much text;
  /// the input then counts as ended. If `marks` are given, a line with none of them in its first
  /// million characters is refused unread, and reading may go on with the next line.
  bool next(std::string& line, std::string_view marks = "");

  /// The number of the line last read, from 1.
  std::int64_t number() const { return number_; }

 private:
  enum class Encoding { utf8, utf16_little, utf16_big };

  int next_byte();
  int next_unit();
  bool end_line_at(int unit);  // notes whether the unit ends a line, and says so

  std::streambuf& source_;
  Input input_;
  Encoding encoding_ = Encoding::utf8;
  std::optional<int> first_byte_;  // read to learn the encoding, and not yet handed out
  std::int64_t number_ = 0;
  std::int64_t bytes_ = 0;
  bool is_inside_line_ = false;
  bool can_go_on_ = true;  // false while reading, so that it stays false after a fault in the text
  bool after_carriage_return_ = false;
};

}  // namespace jenga
