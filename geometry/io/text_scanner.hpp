#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/base/integer.hpp"

namespace jenga {

/// Takes words and numbers from the text of a mesh file, and knows which line it is on. A `#`
/// starts a comment. A copy looks ahead without moving the original.
class TextScanner {
 public:
  explicit TextScanner(std::string_view text, std::int64_t line = 1)
      : at_(text.data()), end_(at_ + text.size()), line_(line), word_line_(line) {}

  /// Skips blanks and a comment, but stays on the line.
  bool at_line_end() {
    while (at_ != end_ && is_blank(*at_)) ++at_;
    if (at_ != end_ && *at_ == '#') skip_rest_of_line();
    return at_ == end_ || is_line_break(*at_);
  }

  /// Moves to the next word, on whatever line.
  bool at_end() {
    while (at_line_end()) {
      if (at_ == end_) return true;
      pass_line_break();
    }
    return false;
  }

  /// Moves to the next word, if there is one, and makes its line the one that errors name.
  bool start_word() {
    if (at_end()) return false;
    word_line_ = line_;
    return true;
  }

  void skip_rest_of_line();

  /// Moves to the start of the next line.
  void next_line();

  /// Takes the prefix if the text goes on with it right here.
  bool take(std::string_view prefix) {
    if (!rest().starts_with(prefix)) return false;
    at_ += prefix.size();
    word_line_ = line_;
    return true;
  }

  /// The next word, which is empty at the end.
  std::string_view word();

  /// These three take the next word if it is what they are named for.
  bool take_word(std::string_view lower_case);
  std::optional<double> take_number();
  std::optional<std::int64_t> take_integer();

  /// These throw InputError unless the next word is what they are named for.
  std::int64_t integer() {
    const std::int64_t digits = take_digits();
    return digits >= 0 ? digits : any_integer();
  }
  double number() {
    if (const std::int64_t digits = take_digits(); digits >= 0) return static_cast<double>(digits);
    if (const auto value = take_number()) return *value;
    fail_expecting("a number");
  }

  /// The rule for what exporters add round or among the data: a line that cannot be geometry is
  /// skipped, with a note. One that opens with a number, or like `f2`, may be broken geometry.
  bool at_extra() {
    if (at_end() || is_digit(*at_)) return false;
    const char* const stop =
        std::find_if(at_, at_ + std::min<std::ptrdiff_t>(3, end_ - at_), ends_word);
    return std::none_of(at_, stop, is_digit) && !TextScanner(*this).take_number();
  }

  void skip_extras() {
    for (; at_extra(); skip_rest_of_line()) take_extra();
  }

  /// Takes the first word of such a line, and counts the line for the note.
  void take_extra();

  /// Throws InputError if more than such lines is left.
  void expect_end();

  /// The note on the skipped lines, which is empty if there are none.
  std::string note() const;

  std::string_view rest() const { return {at_, end_}; }

  /// A copy for which the text ends at a place within `rest()`.
  TextScanner up_to(const char* end) const { return TextScanner({at_, end}, line_); }

  /// The line of the last word that was looked at.
  std::int64_t line() const { return word_line_; }

  [[noreturn]] void fail(std::string_view cause) const;

  /// Quotes the next word, or says that the file is cut off if there is none.
  [[noreturn]] void fail_expecting(std::string_view wanted);

 private:
  static constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }
  static constexpr bool is_line_break(char c) { return c == '\n' || c == '\r'; }
  static constexpr bool ends_word(char c) { return is_blank(c) || is_line_break(c) || c == '#'; }

  /// In OBJ, a backslash may follow a number directly.
  bool ends_number(const char* at) const { return at == end_ || ends_word(*at) || *at == '\\'; }

  /// Most of a mesh file is words of a few digits, each after one space or one line feed. This
  /// takes such a word quickly, or else gives -1.
  std::int64_t take_digits() {
    if (end_ - at_ <= 12) return -1;
    const char* const start = at_ + (*at_ == ' ' || *at_ == '\n' ? 1 : 0);
    const char* stop = start;
    std::int64_t value = 0;
    for (; stop < at_ + 12 && is_digit(*stop); ++stop) value = 10 * value + (*stop - '0');
    if (stop == start || (*stop != ' ' && !is_line_break(*stop))) return -1;
    word_line_ = line_ += *at_ == '\n' ? 1 : 0;
    at_ = stop;
    return value;
  }

  std::int64_t any_integer();

  void pass_line_break() {
    if (*at_++ == '\r' && at_ != end_ && *at_ == '\n') ++at_;
    ++line_;
  }

  const char* at_;
  const char* end_;
  std::int64_t line_;
  std::int64_t word_line_;
  std::int64_t extras_ = 0;
  std::int64_t first_extra_line_ = 0;
  std::string_view first_extra_;
};

}  // namespace jenga
