#include "game/base/line_reader.hpp"

#include <algorithm>
#include <istream>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>

#include <jenga/game/errors.hpp>

#include "game/base/limit.hpp"

namespace jenga {
namespace {

constexpr int end_of_input = std::char_traits<char>::eof();
constexpr std::size_t long_line = 1 << 20;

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
  if (second == end_of_input) throw InputError({.line = number_}, "the UTF-16 text is cut off");
  return encoding_ == Encoding::utf16_big ? first << 8 | second : second << 8 | first;
}

bool LineReader::end_line_at(int unit) {
  after_carriage_return_ = unit == '\r';
  is_inside_line_ = unit != end_of_input && unit != '\n' && unit != '\r';
  return !is_inside_line_;
}

void LineReader::decode(std::string& line) const {
  namespace conv = boost::locale::conv;
  try {
    // The start of a long line may end in half a character.
    if (encoding_ != Encoding::utf8)
      line = conv::utf_to_utf<char>(units_, is_inside_line_ ? conv::skip : conv::stop);
  } catch (const conv::conversion_error&) {
    throw InputError({.line = number_}, "this is binary data, or damaged UTF-16 text");
  }
  clear_invisibles(line);
}

bool LineReader::next(std::string& line, const LongLineCheck& check) {
  line.clear();
  units_.clear();
  if (!std::exchange(can_go_on_, false)) return false;
  while (is_inside_line_) end_line_at(next_unit());
  if (input_ == Input::endless) bytes_ = 0;
  ++number_;
  int unit = next_unit();
  if (after_carriage_return_ && unit == '\n') unit = next_unit();
  if (unit == end_of_input) {
    --number_;
    return false;
  }
  for (std::size_t length = 1; !end_line_at(unit); unit = next_unit(), ++length) {
    if (unit == 0)
      throw InputError({.line = number_}, "this is binary data, not UTF-8 or UTF-16 text");
    if (encoding_ == Encoding::utf8) {
      line += static_cast<char>(unit);
    } else {
      units_ += static_cast<char16_t>(unit);
    }
    if (length == long_line && check) {
      std::string start = line;
      decode(start);
      can_go_on_ = true;
      check(start);
      can_go_on_ = false;
    }
  }
  decode(line);
  can_go_on_ = true;
  return true;
}

void fail_at(std::int64_t line, std::int64_t column, std::string_view cause) {
  throw InputError({line, column}, std::string(cause));
}

}  // namespace jenga
