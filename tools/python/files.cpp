// Text, meshes and pictures, going in and coming out.

#include <algorithm>
#include <sstream>

#include <pybind11/numpy.h>
#include <pybind11/stl/filesystem.h>

#include <jenga/game/move_reader.hpp>
#include <jenga/game/tower_reader.hpp>
#include <jenga/geometry/drawing.hpp>
#include <jenga/geometry/inspection.hpp>
#include <jenga/geometry/mesh_reader.hpp>
#include <jenga/geometry/page.hpp>
#include <jenga/geometry/weld.hpp>

#include "tools/python/calls.hpp"

namespace jenga::python {
namespace {

using Path = std::filesystem::path;
using Scale = std::optional<std::array<double, 3>>;
using View = std::optional<std::array<double, 2>>;

std::optional<BlockSize> block_of(const Scale& scale) {
  if (!scale) return std::nullopt;
  return BlockSize{(*scale)[0], (*scale)[1], (*scale)[2]};
}

/// Returns what the reader makes of the file, and passes its notes on as warnings.
template <class Reader>
auto read_with_notes(const Path& path, Reader reader) {
  std::ifstream file = open_file(path);
  auto result = run([&] { return reader(file); });
  for (const auto& [place, text] : result.notes) warn(describe(place) + ": " + text);
  return result;
}

py::tuple mesh_arrays(const Tower& tower, const Scale& scale) {
  const PolygonMesh mesh =
      run([&] { return tower_mesh(tower, {.triangulate = true, .block = block_of(scale)}); },
          is_small(tower));
  py::array_t<std::int64_t> faces({py::ssize_t{mesh.faces()}, py::ssize_t{3}});
  std::ranges::copy(mesh.corners, faces.mutable_data());
  return py::make_tuple(
      py::array_t<double>({std::ssize(mesh.points), py::ssize_t{3}}, mesh.points.front().data()),
      faces);
}

/// Copies the arrays, so that nothing can change them while the GIL is released.
PolygonMesh mesh_from(const py::object& vertices, const py::object& faces) {
  constexpr int layout = py::array::c_style | py::array::forcecast;
  const py::array_t<double, layout> points(vertices);
  if (points.ndim() != 2 || points.shape(1) != 3)
    throw InputError("vertices must have the shape (V, 3)");
  const py::array given(faces);
  if (given.ndim() != 2 || (given.dtype().kind() != 'i' && given.dtype().kind() != 'u'))
    throw InputError("faces must be integers of the shape (F, 3), or wider for polygons");
  if (given.shape(1) < 3) throw InputError("a face needs at least three vertices");
  const py::array_t<std::int64_t, layout> indices(given);

  PolygonMesh mesh;
  for (py::ssize_t row = 0; row < points.shape(0); ++row)
    mesh.points.push_back({points.at(row, 0), points.at(row, 1), points.at(row, 2)});
  for (py::ssize_t row = 0; row < indices.shape(0); ++row) {
    for (const std::int64_t index : std::span(indices.data(row), indices.shape(1))) {
      if (index < 0 || index >= points.shape(0))
        throw InputError("face " + std::to_string(row) + " has the vertex index " +
                         std::to_string(index) + ", which is out of range");
      mesh.corners.push_back(static_cast<std::uint32_t>(index));
    }
    mesh.face_starts.push_back(static_cast<std::uint32_t>(mesh.corners.size()));
  }
  return mesh;
}

py::object inspection_of(PolygonMesh mesh, std::optional<double> distance,
                         const std::optional<std::string>& format) {
  const Inspection found = run([&] {
    if (distance) weld(mesh, *distance);
    return inspect(mesh);
  });
  if (found.repeated_vertex && !found.fault) warn(*found.repeated_vertex);
  return value_class("Inspection")(
      found.vertices, found.edges, found.faces, found.components.size(), found.closed,
      found.manifold, found.orientable, found.euler, found.genus, found.genus_descartes,
      found.total_defect, found.fault, found.why_no_descartes, format, found.boundary_loops,
      found.genus_capped);
}

py::object inspect_file(const Path& path, std::optional<double> distance) {
  std::ifstream file = open_file(path);
  LoadedMesh loaded = run([&] { return read_mesh(file); });
  for (const std::string& note : loaded.notes) warn(note);
  return inspection_of(
      std::move(loaded.mesh), distance,
      py::str(std::string(name_of(loaded.format))).attr("lower")().cast<std::string>());
}

PictureOptions picture_options(const std::optional<std::string>& title, bool colour_types,
                               const Scale& scale, bool holes, std::optional<Int> floor,
                               const View& view, bool bare) {
  PictureOptions options{title.value_or("Jenga tower"), colour_types, block_of(scale), holes};
  if (floor) options.floor = floor->value;
  if (view) options.view = Viewpoint{(*view)[0], (*view)[1]};
  options.bare = bare;
  return options;
}

template <class Write>
std::string written_by(Write write) {
  return run([&] {
    std::ostringstream out;
    write(out);
    return std::move(out).str();
  });
}

py::object draw(const Tower& tower, const std::optional<std::string>& title, bool colour_types,
                const Scale& scale, bool holes, std::optional<Int> floor, const View& view,
                bool bare) {
  const PictureOptions options =
      picture_options(title, colour_types, scale, holes, floor, view, bare);
  return value_class("Drawing")(
      written_by([&](std::ostream& out) { write_svg(out, tower, options); }));
}

void export_tower(const Tower& tower, const Path& path, const std::optional<std::string>& title,
                  bool colour_types, const Scale& scale, bool holes, std::optional<Int> floor,
                  const View& view, bool bare, bool triangulate, Support support, Int locked) {
  const py::object file = py::cast(path);
  const auto suffix =
      file.attr("suffix").attr("lower")().attr("encode")("ascii", "replace").cast<std::string>();
  const bool is_picture = suffix == ".svg" || suffix == ".html";
  const auto format = suffix.empty() ? std::nullopt : mesh_format_named(suffix.substr(1));
  if (!is_picture && !format)
    throw InputError("the path must end in .off, .obj, .ply, .stl, .svg or .html");
  if (is_picture ? triangulate : title || holes || floor || view || bare)
    throw InputError(is_picture ? "triangulate is for meshes"
                                : "title, holes, floor, view and bare are for pictures");
  if (bare && suffix == ".html") throw InputError("bare is for drawings, not pages");
  const PictureOptions options =
      picture_options(title, colour_types, scale, holes, floor, view, bare);
  // The file is opened only once its bytes are ready, so a refusal leaves an old one as it was.
  const std::string bytes = written_by([&](std::ostream& out) {
    if (suffix == ".svg") write_svg(out, tower, options);
    if (suffix == ".html") write_page(out, tower, {support, locked}, options);
    if (format) write_mesh(out, tower, *format, {triangulate, colour_types, options.block});
  });
  file.attr("write_bytes")(py::bytes(bytes));
}

}  // namespace

void bind_files(py::module_& module) {
  const py::none none;
  module.def(
      "read_tower", [](const Path& path) { return read_with_notes(path, read_tower_file).tower; },
      "path"_a,
      "The tower in a file, as typed or as saved. Whatever is passed over is named in a warning.");
  module.def(
      "read_moves", [](const Path& path) { return read_with_notes(path, read_move_file).moves; },
      "path"_a, "The moves in a file. Whatever is passed over is named in a warning.");
  module.def("mesh", mesh_arrays, "tower"_a, py::kw_only(), "scale"_a = none,
             "The surface as NumPy arrays of vertices and of triangles, as trimesh and libigl take "
             "them.\n\n"
             "scale is a block's length, width and height, such as (75, 25, 15).");
  module.def("inspect", inspect_file, "path"_a, py::kw_only(), "weld"_a = none,
             "The genus of an OFF, OBJ, PLY or STL file, or what is wrong with it.\n\n"
             "Vertices closer than weld are joined first.");
  module.def(
      "inspect",
      [](const py::object& vertices, const py::object& faces, std::optional<double> distance) {
        return inspection_of(mesh_from(vertices, faces), distance, std::nullopt);
      },
      "vertices"_a, "faces"_a, py::kw_only(), "weld"_a = none,
      "The same for arrays of the shapes (V, 3) and (F, 3 or more).");
  module.def(
      "draw", draw, "tower"_a, py::kw_only(), "title"_a = none, "colour_types"_a = false,
      "scale"_a = none, "holes"_a = false, "floor"_a = none, "view"_a = none, "bare"_a = false,
      "An SVG drawing that shows itself in a notebook. view is (azimuth, elevation) in degrees.");
  module.def(
      "export", export_tower, "tower"_a, "path"_a, py::kw_only(), "title"_a = none,
      "colour_types"_a = false, "scale"_a = none, "holes"_a = false, "floor"_a = none,
      "view"_a = none, "bare"_a = false, "triangulate"_a = false, "support"_a = "any",
      "locked"_a = 1,
      "Writes the mesh, drawing or page that the path's ending names, as `jenga export` does.");
}

}  // namespace jenga::python
