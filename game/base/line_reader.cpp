#include "game/base/line_reader.hpp"

#include <algorithm>
#include <istream>
#include <utility>

#include <boost/locale/encoding_utf.hpp>

#include <jenga/game/errors.hpp>

#include "game/base/limits.hpp"
#include "game/base/wording.hpp"

namespace jenga {
namespace {

constexpr int end_of_input = std::char_traits<char>::eof();
constexpr std::size_t long_line = 1 << 20;

/// Editors and web pages leave these in text, where nobody can see them.
void clear_invisibles(std::string& line) {
  if (line == "\x1a") line.clear();  // DOS's end of file
  if (std::ranges::all_of(line, [](unsigned char byte) { return byte < 0x80; })) return;
  line = substituted(line, "\xc2\xa0", " ");     // no-break space
  line = substituted(line, "\xe2\x80\x8b", "");  // zero-width space
  line = substituted(line, "\xef\xbb\xbf", "");  // byte order mark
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
  if (++bytes_ > limits.file_bytes.most) limits.file_bytes.refuse("the text is");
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

bool LineReader::next(std::string& line, std::string_view marks) {
  line.clear();
  std::u16string units;  // the line so far, if the text is UTF-16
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
  bool is_marked = marks.empty();
  for (std::size_t length = 1; !end_line_at(unit); unit = next_unit(), ++length) {
    if (unit == 0) {
      const bool is_workbook = line.starts_with("PK\3\4") || line.starts_with("\xd0\xcf\x11");
      throw InputError({.line = number_},
                       is_workbook
                           ? "this is a workbook or an archive, not text; save the sheet as CSV"
                           : "there is a NUL byte, so this is binary data or damaged text");
    }
    if (encoding_ == Encoding::utf8) {
      line += static_cast<char>(unit);
    } else {
      units += static_cast<char16_t>(unit);
    }
    is_marked =
        is_marked || (unit < 0x80 && marks.find(static_cast<char>(unit)) != std::string_view::npos);
    if (length == long_line && !is_marked) {
      can_go_on_ = true;
      throw InputError(
          {.line = number_},
          "the line has over a million characters, and is no word, list of moves or record");
    }
  }
  try {
    namespace conv = boost::locale::conv;
    if (encoding_ != Encoding::utf8) line = conv::utf_to_utf<char>(units, conv::stop);
  } catch (const boost::locale::conv::conversion_error&) {
    throw InputError({.line = number_}, "this is binary data, or damaged UTF-16 text");
  }
  clear_invisibles(line);
  can_go_on_ = true;
  return true;
}

}  // namespace jenga
