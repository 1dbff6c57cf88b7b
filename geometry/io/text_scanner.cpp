#include "geometry/io/text_scanner.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/decimal.hpp"
#include "game/base/wording.hpp"

namespace jenga {

void TextScanner::skip_rest_of_line() { at_ = std::find_if(at_, end_, is_line_break); }

void TextScanner::next_line() {
  skip_rest_of_line();
  if (at_ != end_) pass_line_break();
}

std::string_view TextScanner::word() {
  if (!start_word()) return {};
  const char* const start = at_;
  at_ = std::find_if(at_, end_, ends_word);
  return {start, at_};
}

bool TextScanner::take_word(std::string_view lower_case) {
  if (!start_word()) return false;
  const auto same_letter = [](char c, char lower) {
    return (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) == lower;
  };
  if (!std::ranges::equal(rest().substr(0, lower_case.size()), lower_case, same_letter))
    return false;
  const char* const stop = at_ + lower_case.size();
  if (stop != end_ && !ends_word(*stop)) return false;
  at_ = stop;
  return true;
}

std::optional<double> TextScanner::take_number() {
  if (!start_word()) return std::nullopt;
  const char* stop = at_;
  while (!ends_number(stop)) ++stop;
  const std::optional<double> value = to_double({at_, stop});
  if (!value) return std::nullopt;
  at_ = stop;
  // Older Windows programs print `1.#INF` and `1.#QNAN`, or round them to the like of `1.#J`. These
  // are not 1 and a comment.
  if (stop[-1] == '.' && rest().starts_with('#') &&
      rest().substr(1, 1).find_first_of("IJQRS") == 0) {
    at_ = std::find_if(at_ + 1, end_, ends_word);
    return NAN;
  }
  return value;
}

std::optional<std::int64_t> TextScanner::take_integer() {
  if (!start_word()) return std::nullopt;
  std::int64_t value = 0;
  const auto [stop, error] =
      std::from_chars(*at_ == '+' && !rest().starts_with("+-") ? at_ + 1 : at_, end_, value);
  if (error != std::errc{} || !ends_number(stop)) return std::nullopt;
  at_ = stop;
  return value;
}

std::int64_t TextScanner::any_integer() {
  if (const auto value = take_integer()) return *value;
  fail_expecting("a count or an index");
}

void TextScanner::take_extra() {
  const std::string_view first = word();
  if (extras_++ > 0) return;
  first_extra_ = first;
  first_extra_line_ = word_line_;
}

std::string TextScanner::note() const {
  if (extras_ == 0) return "";
  return fmt::format("skipped {} of no known kind, from {} on line {}", counted(extras_, "line"),
                     in_quotes(first_extra_), first_extra_line_);
}

void TextScanner::expect_end() {
  skip_extras();
  if (!at_end()) fail(in_quotes(word()) + " follows all that the counts announce");
}

void TextScanner::fail(std::string_view cause) const {
  throw InputError({.line = word_line_}, std::string(cause));
}

void TextScanner::fail_expecting(std::string_view wanted) {
  const std::string_view found = word();
  if (found.empty()) fail(fmt::format("the file ends where {} is due: it is cut off", wanted));
  fail(fmt::format("expected {}, but found {}", wanted, in_quotes(found)));
}

}  // namespace jenga
