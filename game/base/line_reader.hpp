#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "game/base/limit.hpp"

namespace jenga {

namespace limits {
inline constexpr Limit file_bytes{"file_bytes", 1'000'000'000,
                                  "bytes in a file or a streamed line"};
}  // namespace limits

/// Reads text as people save it, and hands out UTF-8 lines. Takes UTF-8 or UTF-16, with or without
/// a byte order mark, and LF, CRLF or CR. Never reads past the line, so it can follow a pipe.
class LineReader {
 public:
  enum class Input { file, endless };

  explicit LineReader(std::istream& in, Input input = Input::file);

  /// Sees the first million characters of a longer line, and may throw to refuse it unread.
  using LongLineCheck = std::function<void(std::string_view start)>;

  /// Returns false at the end. Throws InputError for binary data, and LimitError for too much text;
  /// the input then counts as ended. After `check` has thrown, reading goes on with the next line.
  bool next(std::string& line, const LongLineCheck& check = {});

  /// The number of the line last read, from 1.
  std::int64_t number() const { return number_; }

 private:
  enum class Encoding { utf8, utf16_little, utf16_big };

  int next_byte();
  int next_unit();
  bool end_line_at(int unit);  // notes whether the unit ends a line, and says so
  void decode(std::string& line) const;

  std::streambuf& source_;
  Input input_;
  Encoding encoding_ = Encoding::utf8;
  std::optional<int> first_byte_;  // read to learn the encoding, and not yet handed out
  std::int64_t number_ = 0;
  std::int64_t bytes_ = 0;
  std::u16string units_;  // the line so far, if the text is UTF-16
  bool is_inside_line_ = false;
  bool can_go_on_ = true;  // false while reading, so that it stays false after a fault in the text
  bool after_carriage_return_ = false;
};

/// Throws InputError, with the place in front of the cause.
[[noreturn]] void fail_at(std::int64_t line, std::int64_t column, std::string_view cause);

}  // namespace jenga
