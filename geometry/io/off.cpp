#include <fmt/format.h>

#include "game/base/wording.hpp"
#include "geometry/io/byte_scanner.hpp"
#include "geometry/io/formats.hpp"
#include "geometry/io/mesh_builder.hpp"
#include "geometry/io/off_header.hpp"
#include "geometry/io/text_lines.hpp"

namespace jenga {
namespace {

/// Reads the vertices and the faces from an OffText or an OffBytes, and makes their common checks.
template <class Source>
LoadedMesh read_off_elements(Source& source, std::int64_t vertices, std::int64_t faces) {
  if (vertices < 0 || faces < 0) source.fail("a count is negative");
  if (const std::int64_t room = source.most_numbers_left();
      vertices > room || faces > room || 3 * vertices + 2 * faces > room) {
    source.fail(why_too_short(fmt::format("{} vertices and {} faces", vertices, faces)));
  }
  MeshBuilder builder;
  builder.reserve(vertices, faces);
  for (std::int64_t vertex = 0; vertex < vertices; ++vertex) {
    std::array<double, 3> point{};
    for (int axis = 0; axis < 3; ++axis)
      point[axis] = checked_coordinate(source, source.coordinate(axis));
    builder.add_point(point);
    source.end_vertex();
  }
  for (std::int64_t face = 0; face < faces; ++face) {
    const std::int64_t size = source.face_size();
    if (size < 1) source.fail(fmt::format("face {} has {} vertices", face, size));
    if (size > source.most_numbers_left())
      source.fail(why_too_short(fmt::format("a face of {} vertices", size)));
    for (std::int64_t corner = 0; corner < size; ++corner)
      builder.add_corner(checked_index(source, source.integer(), vertices));
    builder.end_face();
    source.end_face(size);
  }
  source.expect_end();
  return builder.finish(MeshFormat::off, source.note());
}

/// Colours have no fixed length, so only a line's end says where they stop. Files without them may
/// break lines anywhere. A file is tried each way, and must be used up exactly.
struct OffLayout {
  bool vertex_ends_line;
  bool face_ends_line;
};

class OffText : public TextScanner {
 public:
  OffText(const TextScanner& body, int extra_numbers, OffLayout layout)
      : TextScanner(body), extra_numbers_(extra_numbers), layout_(layout) {}

  LoadedMesh read() {
    skip_extras();
    const std::int64_t vertices = integer();
    const std::int64_t line_of_vertices = line();
    const std::int64_t faces = integer();
    // The count of edges is ignored, and may be absent. It either follows on the same line, or is
    // alone on the next.
    const bool follows = !at_line_end();
    TextScanner ahead = *this;
    const bool is_alone = ahead.take_integer() && ahead.at_line_end();
    if (follows || (is_alone && (layout_.vertex_ends_line || line() != line_of_vertices)))
      integer();
    return read_off_elements(*this, vertices, faces);
  }

  double coordinate(int axis) {
    if (axis == 0) skip_extras();
    if (layout_.vertex_ends_line && at_line_end() && axis > 0)
      fail(fmt::format("a vertex has {}, and needs 3", counted(axis, "coordinate")));
    const double value = number();
    if (axis == 0) first_number_ = value;
    return value;
  }

  void end_vertex() {
    if (!layout_.vertex_ends_line) {
      for (int i = 0; i < extra_numbers_; ++i) number();
      return;
    }
    const int numbers = 3 + skip_numbers_in_line();
    if (numbers_in_first_vertex_ == 0) numbers_in_first_vertex_ = numbers;
    // If the two counts are swapped, faces would pass for vertices with colours.
    if (numbers != numbers_in_first_vertex_ && first_number_ >= 3 && first_number_ < numbers)
      fail("a vertex is due, but this line looks like a face: a count may be wrong");
  }

  std::int64_t face_size() {
    line_before_face_ = line();
    skip_extras();
    const std::int64_t size = integer();
    face_line_ = line();
    return size;
  }

  void end_face(std::int64_t size) {
    const bool wraps = face_line_ != line();
    if (wraps && first_wrapped_face_ == 0) first_wrapped_face_ = face_line_;
    // The numbers left over from a wrong count would often pass for points and lines.
    const bool starts_line = face_line_ != line_before_face_;
    if (size < 3 && (wraps || !starts_line))
      fail("a face of fewer than 3 vertices must have a line to itself");
    if (layout_.face_ends_line && skip_numbers_in_line() > (starts_line ? 4 : 0))
      fail("more follows a face than a colour could hold");
  }

  std::int64_t most_numbers_left() const { return std::ssize(rest()) / 2; }

  /// A face that lacks an index takes one from the next line, and the fault shows only later.
  InputError with_hint(const InputError& error) const {
    if (first_wrapped_face_ == 0) return error;
    return {error.place, fmt::format("{} (the face on line {} runs on to the next)", error.cause(),
                                     first_wrapped_face_)};
  }

 private:
  int skip_numbers_in_line() {
    int numbers = 0;
    for (; !at_line_end(); ++numbers) number();
    return numbers;
  }

  int extra_numbers_;
  OffLayout layout_;
  double first_number_ = 0;
  int numbers_in_first_vertex_ = 0;
  std::int64_t line_before_face_ = 0;
  std::int64_t face_line_ = 0;
  std::int64_t first_wrapped_face_ = 0;
};

/// Geomview's manual has big-endian values, and a count of colour values after each face.
/// pmp-library writes little-endian values, and no such count.
class OffBytes : public ByteScanner {
 public:
  OffBytes(std::string_view file, const OffHeader& header, ByteOrder order)
      : ByteScanner(file, file.size() - header.body.rest().size(), order),
        extra_numbers_(header.extra_numbers),
        has_face_colours_(order == ByteOrder::big) {}

  LoadedMesh read_mesh() {
    const std::int64_t vertices = integer();
    const std::int64_t faces = integer();
    integer();
    return read_off_elements(*this, vertices, faces);
  }

  std::int64_t integer() { return read<std::int32_t>(); }
  double coordinate(int /*axis*/) { return read<float>(); }
  void end_vertex() { skip(4 * extra_numbers_); }
  std::int64_t face_size() { return integer(); }

  void end_face(std::int64_t /*size*/) {
    const std::int64_t values = has_face_colours_ ? integer() : 0;
    if (values < 0 || values > 4)
      fail(fmt::format("a colour has {} values, and can have at most 4", values));
    skip(4 * values);
  }

  std::int64_t most_numbers_left() const { return std::ssize(rest()) / 4; }

 private:
  int extra_numbers_;
  bool has_face_colours_;
};

LoadedMesh read_text_off(const OffHeader& header) {
  const TextScanner body = unwrapped_body(header);
  std::optional<InputError> first_complaint;
  for (const OffLayout layout :
       {OffLayout{true, true}, {false, true}, {true, false}, {false, false}}) {
    OffText source(body, header.extra_numbers, layout);
    try {
      return source.read();
    } catch (const InputError& error) {
      if (!first_complaint) first_complaint = source.with_hint(error);
    }
  }
  throw InputError(*first_complaint);
}

/// In the wrong byte order the counts are absurd, so the complaint from further on is the true one.
LoadedMesh read_binary_off(std::string_view file, const OffHeader& header) {
  std::optional<InputError> complaint;
  for (const ByteOrder order : {ByteOrder::big, ByteOrder::little}) {
    try {
      return OffBytes(file, header, order).read_mesh();
    } catch (const InputError& error) {
      if (!complaint || error.place.byte > complaint->place.byte) complaint = error;
    }
  }
  throw InputError(*complaint);
}

}  // namespace

LoadedMesh read_off(std::string_view text_or_bytes) {
  const std::optional<OffHeader> header = read_off_header(text_or_bytes);
  if (!header) TextScanner(text_or_bytes).fail_expecting("the keyword OFF");
  if (header->has_other_dimensions)
    header->body.fail("4OFF and nOFF have other dimensions, and only three can be read");
  return header->is_binary ? read_binary_off(text_or_bytes, *header) : read_text_off(*header);
}

void write_off(BufferedWriter& out, const PolygonMesh& mesh) {
  // The count of edges is right for a closed surface, and readers ignore it.
  out.print("{}OFF\n{} {} {}\n", mesh.colours.empty() ? "" : "C", mesh.points.size(), mesh.faces(),
            mesh.corners.size() / 2);
  // Geomview takes a vertex's colour from 0 to 1 even when it is written in whole numbers.
  write_vertex_lines(out, mesh, "", [&](Colour colour) {
    write_as_fractions(out, colour);
    out.write(" 1.0");
  });
  write_counted_faces(out, mesh);
}

}  // namespace jenga
