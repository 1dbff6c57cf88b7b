#pragma once

#include <string_view>

#include <fmt/format.h>

#include <jenga/geometry/polygon_mesh.hpp>

#include "geometry/io/buffered_writer.hpp"
#include "geometry/io/palette.hpp"

// The lines that the writers of OFF, OBJ and PLY share.

namespace jenga {

/// Writes a line for each vertex. `write_colour` adds to it, if the mesh has colour.
template <class WriteColour>
void write_vertex_lines(BufferedWriter& out, const PolygonMesh& mesh, std::string_view prefix,
                        WriteColour write_colour) {
  for (std::size_t vertex = 0; vertex < mesh.points.size(); ++vertex) {
    const auto [x, y, z] = mesh.points[vertex];
    out.print("{}{} {} {}", prefix, x, y, z);
    if (!mesh.colours.empty()) write_colour(mesh.colours[vertex]);
    out.write("\n");
  }
}

inline void write_as_fractions(BufferedWriter& out, Colour colour) {
  out.print(" {:.3f} {:.3f} {:.3f}", colour[0] / 255.0, colour[1] / 255.0, colour[2] / 255.0);
}

/// Writes a line for each face, with the number of its vertices first.
inline void write_counted_faces(BufferedWriter& out, const PolygonMesh& mesh) {
  for (std::uint32_t face = 0; face < mesh.faces(); ++face) {
    out.write(fmt::format_int(mesh.face(face).size()).c_str());
    for (const std::uint32_t vertex : mesh.face(face)) {
      out.write(" ");
      out.write(fmt::format_int(vertex).c_str());
    }
    out.write("\n");
  }
}

}  // namespace jenga
