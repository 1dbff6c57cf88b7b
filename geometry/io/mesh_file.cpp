// CGAL's writers round to six digits, drop a corner of each quad in STL, and can miss a full disk.

#include <bit>

#include <Eigen/Geometry>
#include <fmt/ranges.h>

#include <jenga/geometry/mesh_file.hpp>

#include "geometry/io/buffered_writer.hpp"
#include "geometry/io/grid_spacing.hpp"
#include "geometry/io/palette.hpp"
#include "geometry/surface/facets.hpp"

namespace jenga {
namespace {

struct Model {
  const Tower& tower;
  FacetMesh mesh;
  Eigen::Vector3d unit;
  bool coloured;

  Eigen::Vector3d position(GridPoint point) const {
    return unit.cwiseProduct(Eigen::Vector3i(point.x, point.y, point.z).cast<double>());
  }
};

/// A line for each vertex. `write_colour` adds to it, if the model has colour.
template <class WriteColour>
void write_vertices(BufferedWriter& out, const Model& model, std::string_view prefix,
                    WriteColour write_colour) {
  for (const GridPoint point : model.mesh.points) {
    const Eigen::Vector3d at = model.position(point);
    out.print("{}{} {} {}", prefix, at.x(), at.y(), at.z());
    if (model.coloured) write_colour(colour_of(vertex_type(model.tower, point)));
    out.write("\n");
  }
}

/// Geomview takes a vertex's colour from 0 to 1 even when it is written in whole numbers.
std::string as_fractions(Colour colour) {
  return fmt::format("{:.3f} {:.3f} {:.3f}", colour[0] / 255.0, colour[1] / 255.0,
                     colour[2] / 255.0);
}

void write_counted_facets(BufferedWriter& out, const FacetMesh& mesh) {
  for (const Facet& facet : mesh.facets) {
    out.print("{} {}\n", facet.size,
              fmt::join(facet.corners.begin(), facet.corners.begin() + facet.size, " "));
  }
}

void write_off(BufferedWriter& out, const Model& model) {
  std::int64_t sides = 0;
  for (const Facet& facet : model.mesh.facets) sides += facet.size;
  out.print("{}OFF\n{} {} {}\n", model.coloured ? "C" : "", model.mesh.points.size(),
            model.mesh.facets.size(), sides / 2);
  write_vertices(out, model, "",
                 [&](Colour colour) { out.print(" {} 1.0", as_fractions(colour)); });
  write_counted_facets(out, model.mesh);
}

void write_obj(BufferedWriter& out, const Model& model) {
  write_vertices(out, model, "v ", [&](Colour colour) { out.print(" {}", as_fractions(colour)); });
  for (const Facet& facet : model.mesh.facets) {
    out.write("f");
    for (int i = 0; i < facet.size; ++i) out.print(" {}", facet.corners[i] + 1);
    out.write("\n");
  }
}

void write_ply(BufferedWriter& out, const Model& model) {
  out.print("ply\nformat ascii 1.0\nelement vertex {}\n", model.mesh.points.size());
  out.write("property double x\nproperty double y\nproperty double z\n");
  if (model.coloured) out.write("property uchar red\nproperty uchar green\nproperty uchar blue\n");
  out.print("element face {}\nproperty list uchar int vertex_indices\nend_header\n",
            model.mesh.facets.size());
  write_vertices(out, model, "", [&](Colour c) { out.print(" {:d} {:d} {:d}", c[0], c[1], c[2]); });
  write_counted_facets(out, model.mesh);
}

void append_little_endian(std::string& bytes, std::uint32_t value) {
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift & 0xff);
}

void write_stl(BufferedWriter& out, const Model& model) {
  std::string bytes = "Jenga tower";
  bytes.resize(80);  // with zeros, since ADMesh prints the header as a C string
  append_little_endian(bytes, static_cast<std::uint32_t>(model.mesh.facets.size()));
  out.write(bytes);
  for (const Facet& facet : model.mesh.facets) {
    const auto corner = [&](int i) { return model.position(model.mesh.points[facet.corners[i]]); };
    const Eigen::Vector3d normal =
        (corner(1) - corner(0)).cross(corner(2) - corner(0)).normalized();
    bytes.clear();
    for (const Eigen::Vector3d& vector : {normal, corner(0), corner(1), corner(2)}) {
      for (const double value : vector)
        append_little_endian(bytes, std::bit_cast<std::uint32_t>(static_cast<float>(value)));
    }
    bytes.append(2, '\0');
    out.write(bytes);
  }
}

}  // namespace

void write_mesh(std::ostream& out, const Tower& tower, MeshFormat format,
                const MeshOptions& options) {
  if (format == MeshFormat::stl && options.colour_types) {
    throw InputError("STL has no colour; OFF, OBJ and PLY can show vertex types");
  }
  const auto [across, up] = grid_spacing(tower, options.block);
  const Eigen::Vector3d unit(across, across, up);
  const Model model{tower, facet_mesh(tower, options.triangulate || format == MeshFormat::stl),
                    unit, options.colour_types};
  BufferedWriter writer(out);
  switch (format) {
    case MeshFormat::off:
      write_off(writer, model);
      break;
    case MeshFormat::obj:
      write_obj(writer, model);
      break;
    case MeshFormat::ply:
      write_ply(writer, model);
      break;
    case MeshFormat::stl:
      write_stl(writer, model);
      break;
  }
  writer.finish();
}

}  // namespace jenga
