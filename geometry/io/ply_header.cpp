#include "geometry/io/ply_header.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "game/base/limits.hpp"
#include "game/base/wording.hpp"
#include "geometry/io/formats.hpp"
#include "geometry/io/mesh_builder.hpp"

namespace jenga {

namespace {

using Role = PlyProperty::Role;

struct PlyTypeNames {
  std::string_view by_size;
  std::string_view as_in_c;
  int bytes;
};

/// These are in the order of PlyType.
constexpr std::array<PlyTypeNames, 10> ply_types{{{"int8", "char", 1},
                                                  {"uint8", "uchar", 1},
                                                  {"int16", "short", 2},
                                                  {"uint16", "ushort", 2},
                                                  {"int32", "int", 4},
                                                  {"uint32", "uint", 4},
                                                  {"int64", "int64", 8},
                                                  {"uint64", "uint64", 8},
                                                  {"float32", "float", 4},
                                                  {"float64", "double", 8}}};

PlyType read_ply_type(TextScanner& scanner) {
  for (std::size_t type = 0; type < ply_types.size(); ++type) {
    if (scanner.take_word(ply_types[type].by_size) || scanner.take_word(ply_types[type].as_in_c))
      return static_cast<PlyType>(type);
  }
  scanner.fail_expecting("a type such as float or int");
}

std::optional<ByteOrder> read_ply_format(TextScanner& scanner) {
  if (scanner.take_word("binary_little_endian")) return ByteOrder::little;
  if (scanner.take_word("binary_big_endian")) return ByteOrder::big;
  if (scanner.take_word("ascii")) return std::nullopt;
  scanner.fail_expecting("ascii, binary_little_endian or binary_big_endian");
}

PlyProperty read_ply_property(TextScanner& scanner, std::string_view element) {
  std::optional<PlyType> length_type;
  if (scanner.take_word("list")) length_type = read_ply_type(scanner);
  const PlyType type = read_ply_type(scanner);
  if (scanner.at_line_end()) scanner.fail("a property has no name");
  Role role = Role::none;
  if (element == "vertex" && !length_type) {
    if (scanner.take_word("x"))
      role = Role::x;
    else if (scanner.take_word("y"))
      role = Role::y;
    else if (scanner.take_word("z"))
      role = Role::z;
  } else if (length_type &&
             (scanner.take_word("vertex_indices") || scanner.take_word("vertex_index"))) {
    if (element == "face") role = Role::polygon;
    if (element == "tristrips") role = Role::triangle_strips;
  }
  return {type, length_type, role};
}

void check_ply_roles(const PlyElement& element) {
  const auto require = [&](Role role, std::string_view property) {
    if (element.count == 0 || std::ranges::count(element.properties, role, &PlyProperty::role) == 1)
      return;
    throw InputError({.line = element.line},
                     fmt::format("the element {} needs exactly one {}", element.name, property));
  };
  if (element.name == "vertex") {
    require(Role::x, "property x");
    require(Role::y, "property y");
    require(Role::z, "property z");
  }
  if (element.name == "face") require(Role::polygon, "list vertex_indices");
  if (element.name == "tristrips") require(Role::triangle_strips, "list vertex_indices");
}

/// A number in text takes at least a digit and a space, and a list at least its length.
void check_ply_counts(const PlyHeader& header) {
  std::int64_t room = std::ssize(header.body.rest()) + (header.byte_order ? 0 : 1);
  for (const PlyElement& element : header.elements) {
    std::int64_t least_bytes = 0;
    for (const PlyProperty& property : element.properties) {
      const PlyType first = property.length_type.value_or(property.type);
      least_bytes += header.byte_order ? ply_types[static_cast<int>(first)].bytes : 2;
    }
    if (least_bytes > 0 && element.count > room / least_bytes) {
      throw InputError({.line = element.line},
                       why_too_short(fmt::format("{} of the element {}", element.count,
                                                 in_quotes(element.name))));
    }
    room -= least_bytes * element.count;
  }
}

void add_ply_element(PlyHeader& header) {
  TextScanner& scanner = header.body;
  const std::string_view name = scanner.word();
  const std::int64_t count = scanner.integer();
  if (count < 0) scanner.fail("a count is negative");
  if (name == "vertex" && std::ranges::count(header.elements, name, &PlyElement::name) > 0)
    scanner.fail("the element vertex is declared twice");
  header.elements.push_back({name, count, scanner.line()});
}

}  // namespace

PlyHeader read_ply_header(std::string_view file) {
  PlyHeader header{TextScanner(file)};
  TextScanner& scanner = header.body;
  if (!scanner.take_word("ply")) scanner.fail_expecting("the keyword ply");
  const bool ends_lines_with_cr = scanner.at_line_end() && scanner.rest().starts_with('\r') &&
                                  !scanner.rest().starts_with("\r\n");
  bool has_format = false;
  for (; !scanner.take_word("end_header"); scanner.skip_rest_of_line()) {
    limits.ply_header_lines.check(scanner.line());
    if (scanner.take_word("format")) {
      header.byte_order = read_ply_format(scanner);
      has_format = true;
    } else if (scanner.take_word("element")) {
      add_ply_element(header);
    } else if (!header.elements.empty() && scanner.take_word("property")) {
      PlyElement& element = header.elements.back();
      element.properties.push_back(read_ply_property(scanner, element.name));
    } else if (!scanner.take_word("comment") && !scanner.take_word("obj_info")) {
      if (scanner.at_end()) scanner.fail_expecting("end_header");
      scanner.take_extra();
    }
  }
  if (!has_format) scanner.fail("the header has no format line");
  if (!scanner.at_line_end()) scanner.fail_expecting("the end of the line");
  // Binary data may begin with a byte that looks like more of the line's ending.
  if (!(header.byte_order && ends_lines_with_cr && scanner.take("\r"))) scanner.next_line();

  std::ranges::for_each(header.elements, check_ply_roles);
  check_ply_counts(header);
  return header;
}

std::optional<Signature> ply_signature(std::string_view first_text) {
  TextScanner scanner(first_text);
  if (!scanner.take_word("ply")) return std::nullopt;
  for (; !scanner.at_end(); scanner.skip_rest_of_line()) {
    if (!scanner.take_word("format")) continue;
    const std::string_view format = scanner.word();
    const bool is_binary = format.starts_with("binary_");
    return Signature{MeshFormat::ply, is_binary || format == "ascii", is_binary};
  }
  return Signature{MeshFormat::ply, false};
}

}  // namespace jenga
