#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

namespace jenga {

/// Turns bytes into UTF-8 lines. The input is UTF-16 if a byte-order mark says so, and its lines
/// may end in LF, CRLF or CR. It never reads past the line, so it can follow a pipe.
class LineReader {
 public:
  explicit LineReader(std::istream& in);

  /// False at the end. Binary data throws InputError and too much text LimitError; both end it.
  bool next(std::string& line);

  std::int64_t number = 0;  ///< That of the line last read.
  std::int64_t bytes = 0;   ///< What counts towards the limit. An endless list resets it.
  bool has_ended = false;

 private:
  int next_unit();

  std::streambuf& source_;
  int byte_order_ = 0;  // The first byte of UTF-16's mark, if there is one.
  int last_unit_ = 0;
};

}  // namespace jenga
