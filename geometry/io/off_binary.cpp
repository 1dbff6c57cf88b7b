#include <algorithm>
#include <bit>

#include <jenga/game/errors.hpp>

#include "geometry/io/off_body.hpp"

namespace jenga {
namespace {

/// Geomview's manual has big-endian values and a count of colour values after each face.
/// pmp-library writes little-endian values and no such count.
struct Dialect {
  bool is_big_endian;
  bool has_face_colours;
};

class BinarySource {
 public:
  BinarySource(std::string_view file, std::size_t offset, OffPrefixes prefixes, Dialect dialect)
      : file_(file),
        offset_(offset),
        value_offset_(offset),
        prefixes_(prefixes),
        dialect_(dialect) {}

  PolygonSoup read() {
    const std::int64_t vertices = integer();
    const std::int64_t faces = integer();
    skip(1);
    return read_off_elements(*this, vertices, faces);
  }

  /// The sum of the counts, which is far smaller in the right byte order.
  std::uint64_t claimed_elements() {
    const std::uint64_t vertices = word();
    return vertices + word();
  }

  double real() { return std::bit_cast<float>(word()); }
  std::int64_t integer() { return std::bit_cast<std::int32_t>(word()); }
  void end_vertex() { skip(prefixes_.extra_numbers()); }

  void end_face() {
    const std::int64_t values = dialect_.has_face_colours ? integer() : 0;
    if (values < 0 || values > 4)
      fail(fmt::format("a colour has {} values, and can have at most 4", values));
    skip(values);
  }

  std::int64_t numbers_left() const {
    return static_cast<std::int64_t>(file_.size() - offset_) / 4;
  }

  void expect_end() {
    value_offset_ = offset_;
    if (file_.find_first_not_of(" \r\n", offset_) != std::string_view::npos) {
      fail("more data follows the last face that the counts announce");
    }
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError({.byte = value_offset_}, std::string(cause));
  }

 private:
  std::uint32_t word() {
    value_offset_ = offset_;
    if (numbers_left() == 0)
      fail("the file ends here, before all the vertices and faces that it announces");
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      value = value << 8 |
              static_cast<unsigned char>(file_[offset_ + (dialect_.is_big_endian ? i : 3 - i)]);
    }
    offset_ += 4;
    return value;
  }

  void skip(std::int64_t words) {
    for (; words > 0; --words) word();
  }

  std::string_view file_;
  std::size_t offset_;
  std::size_t value_offset_;
  OffPrefixes prefixes_;
  Dialect dialect_;
};

}  // namespace

PolygonSoup read_off_binary(std::string_view file, std::size_t offset, OffPrefixes prefixes) {
  const auto source = [&](bool is_big_endian) {
    return BinarySource(file, offset, prefixes, {is_big_endian, is_big_endian});
  };
  const bool seems_big_endian = source(true).claimed_elements() <= source(false).claimed_elements();
  try {
    return source(seems_big_endian).read();
  } catch (const InputError& complaint) {
    // Counts that are multiples of 65,536 look smaller in the wrong order.
    try {
      return source(!seems_big_endian).read();
    } catch (const InputError&) {
      throw InputError(complaint);
    }
  }
}

}  // namespace jenga
