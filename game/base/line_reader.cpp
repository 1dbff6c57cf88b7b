#include "game/base/line_reader.hpp"

#include <algorithm>
#include <istream>
#include <utility>

#include <boost/algorithm/string/replace.hpp>

#include <jenga/game/errors.hpp>

#include "game/base/limit.hpp"
#include "game/base/utf8.hpp"

namespace jenga {
namespace {

constexpr int end_of_input = std::char_traits<char>::eof();

/// Editors and web pages leave these in text, where nobody can see them.
void clear_invisibles(std::string& line) {
  if (line == "\x1a") line.clear();  // DOS's end of file
  if (std::ranges::all_of(line, [](unsigned char byte) { return byte < 0x80; })) return;
  boost::replace_all(line, "\xc2\xa0", " ");     // no-break space
  boost::replace_all(line, "\xe2\x80\x8b", "");  // zero-width space
  boost::replace_all(line, "\xef\xbb\xbf", "");  // byte order mark
}

}  // namespace

LineReader::LineReader(std::istream& in, Input input) : source_(*in.rdbuf()), input_(input) {
  if (!in) throw InputError("the input cannot be read");
  const int first = source_.sbumpc();
  if (first == end_of_input) return;
  first_byte_ = first;
  const int second = source_.sgetc();
  if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0)) {
    encoding_ = Encoding::utf16_big;
  }
}

int LineReader::next_byte() {
  if (++bytes_ > limits::file_bytes.most) limits::file_bytes.refuse("the text is");
  if (!first_byte_) return source_.sbumpc();
  const int byte = *first_byte_;
  first_byte_.reset();
  return byte;
}

int LineReader::next_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::utf8 || first == end_of_input) return first;
  const int second = next_byte();
  if (second == end_of_input) {
    throw InputError({.line = number_ + 1}, "the UTF-16 text is cut off");
  }
  return encoding_ == Encoding::utf16_big ? first << 8 | second : second << 8 | first;
}

void LineReader::append(std::string& line, int unit) {
  if (unit == 0) {
    throw InputError({.line = number_ + 1}, "this is binary data, not UTF-8 or UTF-16 text");
  }
  if (encoding_ == Encoding::utf8) {
    line += static_cast<char>(unit);
  } else if (unit >= 0xd800 && unit < 0xdc00) {
    high_surrogate_ = unit;
  } else if (unit >= 0xdc00 && unit < 0xe000 && high_surrogate_ != 0) {
    const int high = std::exchange(high_surrogate_, 0);
    append_utf8(line, 0x10000 + ((high - 0xd800) << 10) + (unit - 0xdc00));
  } else {
    append_utf8(line, unit);
  }
}

bool LineReader::next(std::string& line) {
  line.clear();
  if (input_ == Input::endless) bytes_ = 0;
  int unit = next_unit();
  if (after_carriage_return_ && unit == '\n') unit = next_unit();
  if (unit == end_of_input) return false;
  for (; unit != end_of_input && unit != '\n' && unit != '\r'; unit = next_unit())
    append(line, unit);
  after_carriage_return_ = unit == '\r';
  ++number_;
  clear_invisibles(line);
  return true;
}

void fail_at(std::int64_t line, std::int64_t column, std::string_view cause) {
  throw InputError({line, column}, std::string(cause));
}

}  // namespace jenga
