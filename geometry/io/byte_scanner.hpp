#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include <boost/endian/conversion.hpp>
#include <boost/integer.hpp>

#include <jenga/game/errors.hpp>

#include "game/base/wording.hpp"

namespace jenga {

using ByteOrder = boost::endian::order;

/// Takes numbers from a binary mesh file, and knows which byte it is at.
class ByteScanner {
 public:
  /// The offset must be within the file, or at its end.
  ByteScanner(std::string_view file, std::size_t offset, ByteOrder order)
      : file_(file), offset_(offset), value_offset_(offset), order_(order) {}

  template <class Number>
  Number read() {
    skip(sizeof(Number));
    typename boost::uint_t<8 * sizeof(Number)>::exact bits = 0;
    file_.copy(reinterpret_cast<char*>(&bits), sizeof bits, value_offset_);
    return std::bit_cast<Number>(
        boost::endian::conditional_reverse(bits, order_, ByteOrder::native));
  }

  void skip(std::size_t bytes) {
    value_offset_ = offset_;
    if (bytes > rest().size()) fail("the file ends before all that it announces: it is cut off");
    offset_ += bytes;
  }

  std::string_view rest() const { return file_.substr(offset_); }

  /// Whether what is left is only text and then zeros, which cannot be geometry.
  bool is_rest_text() const {
    return std::ranges::all_of(rest().substr(0, rest().find_last_not_of('\0') + 1), [](char c) {
      return (c >= ' ' && c <= '~') || c == '\t' || c == '\n' || c == '\r';
    });
  }

  /// Throws InputError if more than that is left.
  void expect_end() {
    value_offset_ = offset_;
    if (!is_rest_text()) fail("more data follows all that the counts announce");
  }

  /// The note on the bytes that are left, which is empty if they are only padding.
  std::string note() const {
    if (rest().find_first_not_of(std::string_view(" \r\n}\0", 5)) == std::string_view::npos)
      return "";
    return "skipped " + counted(std::ssize(rest()), "spare byte") + " after the data";
  }

  /// The place is that of the last value.
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError({.byte = value_offset_}, std::string(cause));
  }

 private:
  std::string_view file_;
  std::size_t offset_;
  std::size_t value_offset_;
  ByteOrder order_;
};

}  // namespace jenga
