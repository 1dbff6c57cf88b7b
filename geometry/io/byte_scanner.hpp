#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include <boost/endian/conversion.hpp>
#include <boost/integer.hpp>

#include <jenga/game/errors.hpp>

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

  /// Throws InputError if anything but these characters is left.
  void expect_end(std::string_view padding = " \r\n") {
    value_offset_ = offset_;
    if (rest().find_first_not_of(padding) != std::string_view::npos)
      fail("more data follows all that the counts announce");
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
