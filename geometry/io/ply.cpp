#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "game/base/wording.hpp"
#include "geometry/io/formats.hpp"
#include "geometry/io/mesh_builder.hpp"
#include "geometry/io/ply_header.hpp"
#include "geometry/io/text_lines.hpp"

namespace jenga {
namespace {

class PlyText : public TextScanner {
 public:
  explicit PlyText(const TextScanner& body) : TextScanner(body) {}

  double value(PlyType /*type*/) { return number(); }

  void start_row() {
    skip_extras();
    start_word();
    row_line_ = line();
  }

  /// A row may run on to other lines, but one that ends within a line has lost or gained a value.
  void end_row(const PlyElement& element) {
    if (at_line_end()) return;
    throw InputError({.line = row_line_},
                     fmt::format("the values here are not those that the header declares for {}",
                                 in_quotes(element.name)));
  }

 private:
  std::int64_t row_line_ = 0;
};

class PlyBytes : public ByteScanner {
 public:
  using ByteScanner::ByteScanner;

  double value(PlyType type) {
    switch (type) {
      case PlyType::int8:
        return read<std::int8_t>();
      case PlyType::uint8:
        return read<std::uint8_t>();
      case PlyType::int16:
        return read<std::int16_t>();
      case PlyType::uint16:
        return read<std::uint16_t>();
      case PlyType::int32:
        return read<std::int32_t>();
      case PlyType::uint32:
        return read<std::uint32_t>();
      case PlyType::int64:
        return static_cast<double>(read<std::int64_t>());
      case PlyType::uint64:
        return static_cast<double>(read<std::uint64_t>());
      case PlyType::float32:
        return read<float>();
      case PlyType::float64:
        break;
    }
    return read<double>();
  }

  void start_row() {}
  void end_row(const PlyElement& /*element*/) {}
};

/// Reads the rows of every element from a PlyText or a PlyBytes.
template <class Source>
class PlyReader {
 public:
  explicit PlyReader(const Source& source) : source_(source) {}

  LoadedMesh read(const std::vector<PlyElement>& elements) {
    std::int64_t faces = 0;
    for (const PlyElement& element : elements) {
      if (element.name == "vertex") vertices_ = element.count;
      if (element.name == "face") faces = element.count;
    }
    builder_.reserve(vertices_, faces);
    for (const PlyElement& element : elements) {
      if (element.properties.empty()) continue;
      if (element.name == "edge") builder_.leave_out(element.count);
      for (std::int64_t row = 0; row < element.count; ++row) read_row(element);
    }
    source_.expect_end();
    return builder_.finish(MeshFormat::ply, source_.note());
  }

 private:
  void read_row(const PlyElement& element) {
    source_.start_row();
    std::array<double, 3> point{};
    for (const PlyProperty& property : element.properties) {
      if (property.length_type) {
        read_list(property);
      } else if (const double value = source_.value(property.type);
                 property.role != PlyProperty::Role::none) {
        point[static_cast<int>(property.role)] = checked_coordinate(source_, value);
      }
    }
    if (element.name == "vertex") builder_.add_point(point);
    source_.end_row(element);
  }

  void read_list(const PlyProperty& list) {
    const std::int64_t length = whole_number(*list.length_type);
    if (length < 0) source_.fail("a count is negative");
    if (length > std::ssize(source_.rest()))
      source_.fail(why_too_short(fmt::format("a list of {} values", length)));
    if (list.role == PlyProperty::Role::polygon) {
      if (length == 0) source_.fail("a face has no vertices");
      for (std::int64_t i = 0; i < length; ++i)
        builder_.add_corner(checked_index(source_, whole_number(list.type), vertices_));
      builder_.end_face();
    } else if (list.role == PlyProperty::Role::triangle_strips) {
      read_strips(list.type, length);
    } else {
      for (std::int64_t i = 0; i < length; ++i) source_.value(list.type);
    }
  }

  /// Any three indices in a row are a triangle, wound each way in turn. A strip ends at -1, or is
  /// tied to the next by repeated indices.
  void read_strips(PlyType type, std::int64_t length) {
    std::int64_t a = -1;
    std::int64_t b = -1;
    bool is_turned = false;
    for (std::int64_t i = 0; i < length; ++i) {
      const std::int64_t c = whole_number(type);
      if (c != -1) checked_index(source_, c, vertices_);
      if (std::min({a, b, c}) >= 0 && a != b && b != c && c != a) {
        for (const std::int64_t vertex : {is_turned ? b : a, is_turned ? a : b, c})
          builder_.add_corner(vertex);
        builder_.end_face();
      }
      is_turned = c != -1 && !is_turned;
      a = std::exchange(b, c);
    }
  }

  std::int64_t whole_number(PlyType type) {
    const double value = source_.value(type);
    if (!(std::abs(value) < 1e15) || value != std::trunc(value))
      source_.fail(fmt::format("expected a count or an index, but found {}", value));
    return static_cast<std::int64_t>(value);
  }

  Source source_;
  MeshBuilder builder_;
  std::int64_t vertices_ = 0;
};

bool is_exact_as_float(double value) {
  return std::abs(value) <= std::numeric_limits<float>::max() && static_cast<float>(value) == value;
}

}  // namespace

LoadedMesh read_ply(std::string_view text_or_bytes) {
  const PlyHeader header = read_ply_header(text_or_bytes);
  if (!header.byte_order) return PlyReader(PlyText(header.body)).read(header.elements);
  const std::size_t offset = text_or_bytes.size() - header.body.rest().size();
  LoadedMesh loaded =
      PlyReader(PlyBytes(text_or_bytes, offset, *header.byte_order)).read(header.elements);
  if (const std::string note = header.body.note(); !note.empty()) loaded.notes.push_back(note);
  return loaded;
}

void write_ply(BufferedWriter& out, const PolygonMesh& mesh) {
  // Some viewers, such as three.js, cannot draw doubles.
  const bool fits_float = std::ranges::all_of(
      mesh.points, [](const auto& point) { return std::ranges::all_of(point, is_exact_as_float); });
  bool fits_uchar = true;
  for (std::uint32_t face = 0; face < mesh.faces(); ++face)
    fits_uchar = fits_uchar && mesh.face(face).size() <= 255;

  out.print("ply\nformat ascii 1.0\nelement vertex {}\n", mesh.points.size());
  out.print("property {0} x\nproperty {0} y\nproperty {0} z\n", fits_float ? "float" : "double");
  if (!mesh.colours.empty())
    out.write("property uchar red\nproperty uchar green\nproperty uchar blue\n");
  out.print("element face {}\nproperty list {} int vertex_indices\nend_header\n", mesh.faces(),
            fits_uchar ? "uchar" : "int");
  write_vertex_lines(out, mesh, "", [&](Colour colour) {
    out.print(" {:d} {:d} {:d}", colour[0], colour[1], colour[2]);
  });
  write_counted_faces(out, mesh);
}

}  // namespace jenga
