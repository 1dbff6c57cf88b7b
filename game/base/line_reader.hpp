#pragma once

#include <cstdint>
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

  /// False at the end. Throws InputError for binary data, and LimitError for too much text.
  bool next(std::string& line);

  /// Of the line last read, from 1.
  std::int64_t number() const { return number_; }

 private:
  enum class Encoding { utf8, utf16_little, utf16_big };

  int next_byte();
  int next_unit();
  void append(std::string& line, int unit);

  std::streambuf& source_;
  Input input_;
  Encoding encoding_ = Encoding::utf8;
  std::optional<int> first_byte_;  // read to learn the encoding, and not yet handed out
  std::int64_t number_ = 0;
  std::int64_t bytes_ = 0;
  int high_surrogate_ = 0;
  bool after_carriage_return_ = false;
};

/// Throws InputError, with the place in front of the cause.
[[noreturn]] void fail_at(std::int64_t line, std::int64_t column, std::string_view cause);

}  // namespace jenga
