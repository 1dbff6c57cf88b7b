#include <algorithm>
#include <limits>
#include <unordered_map>
#include <utility>

#include <Eigen/Geometry>
#include <boost/endian/buffers.hpp>
#include <fmt/format.h>

#include "game/base/limits.hpp"
#include "game/base/wording.hpp"
#include "geometry/io/byte_scanner.hpp"
#include "geometry/io/formats.hpp"
#include "geometry/io/mesh_builder.hpp"
#include "geometry/io/text_scanner.hpp"

namespace jenga {
namespace {

// A binary file has a title, a count, and for each triangle a normal, three corners and two spare
// bytes.
constexpr std::size_t stl_title_bytes = 80;
constexpr std::size_t stl_normal_bytes = 12;
constexpr std::size_t stl_spare_bytes = 2;
constexpr std::size_t stl_triangle_bytes = 50;

/// Gives equal corners one vertex as they come, since there are about six times as many corners.
class StlBuilder : public MeshBuilder {
 public:
  template <class Scanner, class ReadNumber>
  void read_corner(const Scanner& scanner, ReadNumber read_number) {
    Point point{};
    // Adding zero turns -0 into 0, so that equal points have equal bytes.
    for (double& coordinate : point) coordinate = checked_coordinate(scanner, read_number()) + 0.0;
    const auto [entry, is_new] = vertex_at_.try_emplace(point, points());
    if (is_new) add_point(point);
    add_corner(entry->second);
  }

 private:
  using Point = std::array<double, 3>;

  struct Hash {
    std::size_t operator()(const Point& point) const {
      return std::hash<std::string_view>{}({reinterpret_cast<const char*>(&point), sizeof point});
    }
  };

  std::unordered_map<Point, std::int64_t, Hash> vertex_at_;
};

/// Takes a keyword such as `endloop` or `outer loop`, which people write as one word or as two.
bool take_stl_keyword(TextScanner& scanner, std::string_view first, std::string_view second) {
  if (scanner.take_word(std::string(first).append(second))) return true;
  TextScanner ahead = scanner;
  if (!ahead.take_word(first) || !ahead.take_word(second)) return false;
  scanner = ahead;
  return true;
}

/// A solid's name is the rest of the line, unless the facets follow on that line.
void skip_stl_name(TextScanner& scanner) {
  while (!scanner.at_line_end()) {
    if (TextScanner ahead = scanner; take_stl_keyword(ahead, "facet", "normal")) return;
    scanner.word();
  }
}

/// Skips a line that stands where `wanted` is due. Throws InputError if it may be geometry.
void skip_stl_extra(TextScanner& scanner, std::string_view wanted) {
  TextScanner ahead = scanner;
  if (!ahead.at_extra() || ahead.take_word("vertex") || ahead.take_word("facet"))
    scanner.fail_expecting(wanted);
  scanner.take_extra();
  skip_stl_name(scanner);
}

void read_stl_facet(TextScanner& scanner, StlBuilder& builder) {
  // The normal is not needed, and programs write all sorts of things for that of a sliver.
  if (scanner.take_word("normal")) {
    for (int i = 0; i < 3 && !scanner.at_line_end(); ++i) scanner.word();
  }
  while (!take_stl_keyword(scanner, "outer", "loop")) skip_stl_extra(scanner, "outer loop");
  int corners = 0;
  for (; scanner.take_word("vertex"); ++corners)
    builder.read_corner(scanner, [&] { return scanner.number(); });
  if (corners < 3) scanner.fail_expecting("a vertex");
  while (!take_stl_keyword(scanner, "end", "loop")) skip_stl_extra(scanner, "endloop");
  while (!take_stl_keyword(scanner, "end", "facet")) skip_stl_extra(scanner, "endfacet");
  builder.end_face();
}

/// About half of all bit patterns are numbers of an everyday size, but nearly all of a model's
/// coordinates are.
bool is_like_triangles(ByteScanner scanner) {
  std::int64_t everyday = 0;
  std::int64_t outlandish = 0;
  while (scanner.rest().size() >= stl_triangle_bytes) {
    scanner.skip(stl_normal_bytes);
    for (int i = 0; i < 9; ++i) {
      const float size = std::abs(scanner.read<float>());
      if (size != 0) ++(size > 1e-20F && size < 1e20F ? everyday : outlandish);
    }
    scanner.skip(stl_spare_bytes);
  }
  return everyday > 4 * outlandish;
}

void write_little_endian(BufferedWriter& out, std::uint32_t value) {
  const boost::endian::little_uint32_buf_t bytes(value);
  out.write({reinterpret_cast<const char*>(bytes.data()), sizeof bytes});
}

void check_fits_stl(const PolygonMesh& mesh) {
  if (!mesh.colours.empty()) throw InputError("STL has no colour; OFF, OBJ and PLY do");
  if (mesh.corners.size() != 3 * std::size_t{mesh.faces()})
    throw InputError("STL has only triangles; OFF, OBJ and PLY have other polygons");
  for (const auto& point : mesh.points) {
    if (Eigen::Vector3d(point.data()).cwiseAbs().maxCoeff() > std::numeric_limits<float>::max())
      throw InputError("a coordinate is too large for the single precision of STL");
  }
}

}  // namespace

std::optional<Signature> stl_signature(std::string_view first_text) {
  TextScanner scanner(first_text);
  if (!scanner.take_word("solid")) return std::nullopt;
  skip_stl_name(scanner);
  return Signature{MeshFormat::stl, take_stl_keyword(scanner, "facet", "normal")};
}

std::optional<Signature> binary_stl_signature(std::string_view first_bytes) {
  if (first_bytes.size() < stl_title_bytes + 4) return std::nullopt;
  ByteScanner scanner(first_bytes, stl_title_bytes, ByteOrder::little);
  const std::size_t size = scanner.read<std::uint32_t>() * stl_triangle_bytes;
  // The count may be wrong, or the file may go on.
  const std::string_view announced = size == 0 ? scanner.rest() : scanner.rest().substr(0, size);
  if (scanner.rest().size() != size && !is_like_triangles({announced, 0, ByteOrder::little}))
    return std::nullopt;
  // Text with a stray zero byte can pass for triangles, but then its count is absurd.
  return Signature{MeshFormat::stl, std::cmp_less(size, limits.file_bytes.most), true};
}

LoadedMesh read_text_stl(std::string_view text) {
  TextScanner scanner(text);
  StlBuilder builder;
  for (bool is_open = false; !scanner.at_end() || is_open;) {
    if (scanner.take_word("facet")) {
      read_stl_facet(scanner, builder);
      is_open = true;
    } else if (!is_open && scanner.take_word("solid")) {
      skip_stl_name(scanner);
      is_open = true;
    } else if (is_open && take_stl_keyword(scanner, "end", "solid")) {
      skip_stl_name(scanner);
      is_open = false;
    } else {
      // Some programs put no space before the solid's name.
      if (lower_case(scanner.rest().substr(0, 8)) == "endsolid") is_open = false;
      skip_stl_extra(scanner, "a facet or endsolid");
    }
  }
  return builder.finish(MeshFormat::stl, scanner.note());
}

LoadedMesh read_binary_stl(std::string_view bytes) {
  ByteScanner scanner(bytes, stl_title_bytes, ByteOrder::little);
  const std::uint32_t triangles = scanner.read<std::uint32_t>();
  if (triangles > scanner.rest().size() / stl_triangle_bytes)
    scanner.fail(why_too_short(counted(triangles, "triangle") + " of binary STL"));
  ByteScanner after = scanner;
  after.skip(triangles * stl_triangle_bytes);
  if (!after.is_rest_text() &&
      (after.rest().size() % stl_triangle_bytes == 0 || is_like_triangles(after))) {
    scanner.fail(
        fmt::format("the count of triangles is {}, but the file holds {}", with_commas(triangles),
                    with_commas(std::ssize(scanner.rest()) / std::int64_t{stl_triangle_bytes})));
  }

  StlBuilder builder;
  builder.reserve(0, triangles);
  for (std::uint32_t triangle = 0; triangle < triangles; ++triangle) {
    scanner.skip(stl_normal_bytes);
    for (int corner = 0; corner < 3; ++corner)
      builder.read_corner(scanner, [&] { return scanner.read<float>(); });
    builder.end_face();
    scanner.skip(stl_spare_bytes);
  }
  return builder.finish(MeshFormat::stl, scanner.note());
}

void write_stl(BufferedWriter& out, const PolygonMesh& mesh) {
  check_fits_stl(mesh);
  std::string title = "Jenga tower";
  title.resize(stl_title_bytes);  // This pads with zeros, since ADMesh prints it as a C string.
  out.write(title);
  write_little_endian(out, mesh.faces());
  for (std::uint32_t face = 0; face < mesh.faces(); ++face) {
    const auto corner = [&](int i) {
      return Eigen::Vector3d(mesh.points[mesh.face(face)[i]].data());
    };
    const Eigen::Vector3d normal =
        (corner(1) - corner(0)).cross(corner(2) - corner(0)).normalized();
    for (const Eigen::Vector3d& vector : {normal, corner(0), corner(1), corner(2)}) {
      for (const double value : vector)
        write_little_endian(out, std::bit_cast<std::uint32_t>(static_cast<float>(value)));
    }
    out.write({"\0\0", stl_spare_bytes});
  }
}

}  // namespace jenga
