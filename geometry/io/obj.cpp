#include <algorithm>

#include <fmt/format.h>

#include "game/base/integer.hpp"
#include "game/base/wording.hpp"
#include "geometry/io/formats.hpp"
#include "geometry/io/mesh_builder.hpp"
#include "geometry/io/text_lines.hpp"
#include "geometry/io/text_scanner.hpp"

namespace jenga {
namespace {

enum class Statement { vertex, face, point_or_line, curved_surface, values, names, unknown };

Statement statement_of(std::string_view keyword) {
  const auto is_among = [&](std::initializer_list<std::string_view> keywords) {
    return std::ranges::find(keywords, keyword) != keywords.end();
  };
  if (is_among({"v", "V"})) return Statement::vertex;
  if (is_among({"f", "F", "fo"})) return Statement::face;
  if (is_among({"p", "l", "curv"})) return Statement::point_or_line;
  if (keyword == "surf") return Statement::curved_surface;
  if (is_among({"vt", "vn", "vp", "s", "mg", "cstype", "deg", "curv2", "parm", "end"}))
    return Statement::values;
  if (is_among({"o", "g", "mtllib", "usemtl", "maplib", "usemap"})) return Statement::names;
  return Statement::unknown;
}

class ObjReader {
 public:
  explicit ObjReader(std::string_view text) : scanner_(text) {}

  LoadedMesh read() {
    while (!scanner_.at_end()) read_statement();
    if (builder_.points() == 0) scanner_.fail("this opens like OBJ, but ends without a vertex");
    // A face may come before its vertices, so the greatest index can only be judged now.
    if (greatest_index_ > builder_.points()) {
      throw InputError({.line = line_of_greatest_index_},
                       why_out_of_range(greatest_index_, builder_.points(), 1));
    }
    return builder_.finish(MeshFormat::obj, scanner_.note());
  }

 private:
  void read_statement() {
    const bool is_continued = std::exchange(has_open_name_, false);
    const std::string_view keyword = TextScanner(scanner_).word();
    const Statement statement = statement_of(keyword);
    if (statement != Statement::unknown) scanner_.take(keyword);
    switch (statement) {
      case Statement::vertex:
        return read_vertex();
      case Statement::face:
        return read_face();
      case Statement::curved_surface:
        scanner_.fail("this is a free-form surface; save it as polygons");
      case Statement::point_or_line:
        builder_.leave_out(1);
        [[fallthrough]];
      case Statement::values:
        while (has_more()) take_value();
        return;
      case Statement::unknown:
        if (!is_continued && !scanner_.at_extra())
          scanner_.fail_expecting("a keyword such as v or f");
        scanner_.take_extra();
        [[fallthrough]];
      case Statement::names:
        // A name may be a Windows path, whose last backslash must not swallow a vertex or a face.
        while (!scanner_.at_line_end()) has_open_name_ = scanner_.word().ends_with('\\');
    }
  }

  /// Whether the statement goes on, on this line or, after a backslash, on the next.
  bool has_more() {
    while (!scanner_.at_line_end()) {
      if (!scanner_.take("\\")) return true;
      if (!scanner_.at_line_end()) scanner_.fail_expecting("the end of the line after a backslash");
      scanner_.next_line();
      if (scanner_.rest().empty()) scanner_.fail_expecting("the rest of the line");
    }
    return false;
  }

  /// The next word, without a backslash that ends it.
  std::string_view take_value() {
    std::string_view word = TextScanner(scanner_).word();
    if (word.ends_with('\\')) word.remove_suffix(1);
    scanner_.take(word);
    return word;
  }

  void read_vertex() {
    std::array<double, 3> point{};
    for (int axis = 0; axis < 3; ++axis) {
      if (!has_more())
        scanner_.fail(fmt::format("a vertex has {}, and needs 3", counted(axis, "coordinate")));
      point[axis] = checked_coordinate(scanner_, scanner_.number());
    }
    builder_.add_point(point);
    // A weight or a colour may follow.
    while (has_more()) scanner_.number();
  }

  void read_face() {
    int size = 0;
    for (; has_more(); ++size) builder_.add_corner(read_corner());
    if (size < 3 && scanner_.rest().empty()) scanner_.fail_expecting("another vertex of the face");
    if (size == 0) scanner_.fail("a face has no vertices");
    builder_.end_face();
  }

  /// In `position/texture/normal`, only the position says how faces are joined.
  std::int64_t read_corner() {
    const std::string_view corner = take_value();
    const std::string_view position = corner.substr(0, corner.find('/'));
    const auto index = to_integer<std::int64_t>(position.substr(position.starts_with('+') ? 1 : 0));
    if (!index ||
        corner.find_first_not_of("0123456789/+-", position.size()) != std::string_view::npos)
      scanner_.fail("expected a vertex index, but found " + in_quotes(corner));
    if (*index == 0 || *index < -builder_.points())
      scanner_.fail(why_out_of_range(*index, builder_.points(), 1));
    if (*index > greatest_index_) {
      greatest_index_ = *index;
      line_of_greatest_index_ = scanner_.line();
    }
    return *index < 0 ? builder_.points() + *index : *index - 1;
  }

  TextScanner scanner_;
  MeshBuilder builder_;
  std::int64_t greatest_index_ = 0;
  std::int64_t line_of_greatest_index_ = 0;
  bool has_open_name_ = false;  // whether the last line was of names, and ended in a backslash
};

}  // namespace

std::optional<Signature> obj_signature(std::string_view first_text) {
  // One such line could be the heading of a tower's columns.
  int vertices = 0;
  for (TextScanner scanner(first_text); !scanner.at_end(); scanner.next_line()) {
    TextScanner line = scanner;
    const auto take_coordinate = [&] { return !line.at_line_end() && line.take_number(); };
    if (line.take_word("v") && take_coordinate() && take_coordinate() && take_coordinate() &&
        ++vertices == 2)
      return Signature{MeshFormat::obj, true};
  }
  if (statement_of(TextScanner(first_text).word()) == Statement::unknown) return std::nullopt;
  return Signature{MeshFormat::obj, false};
}

LoadedMesh read_obj(std::string_view text) { return ObjReader(text).read(); }

void write_obj(BufferedWriter& out, const PolygonMesh& mesh) {
  write_vertex_lines(out, mesh, "v ", [&](Colour colour) { write_as_fractions(out, colour); });
  for (std::uint32_t face = 0; face < mesh.faces(); ++face) {
    out.write("f");
    for (const std::uint32_t vertex : mesh.face(face)) out.print(" {}", vertex + 1);
    out.write("\n");
  }
}

}  // namespace jenga
