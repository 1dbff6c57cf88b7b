// Text, meshes and pictures, going in and coming out.

#include <cerrno>
#include <cstring>
#include <sstream>

#include <poll.h>
#include <unistd.h>

#include <jenga/game/move_reader.hpp>
#include <jenga/game/tower_reader.hpp>
#include <jenga/geometry/export.hpp>
#include <jenga/geometry/jobs.hpp>
#include <jenga/geometry/mesh_reader.hpp>

#include "game/base/output_file.hpp"
#include "game/base/task.hpp"
#include "tools/python/calls.hpp"

namespace jenga::python {
namespace {

using Scale = std::optional<std::array<double, 3>>;

/// Reads a file that Python has opened. It waits in short turns, so that Ctrl-C can stop it on a
/// pipe that sends nothing.
class OpenFile : public std::streambuf {
 public:
  explicit OpenFile(int descriptor) : descriptor_(descriptor) {}

 private:
  int_type underflow() override {
    for (pollfd request{descriptor_, POLLIN, 0}; ::poll(&request, 1, 50) <= 0;) checkpoint();
    const ssize_t size = ::read(descriptor_, buffer_.data(), buffer_.size());
    if (size < 0) throw FileError("cannot read the file", errno);
    setg(buffer_.data(), buffer_.data(), buffer_.data() + size);
    return size == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
  }

  int descriptor_;
  std::array<char, 1 << 16> buffer_{};
};

template <class Reader>
auto read_from(int descriptor, Reader reader) {
  OpenFile file(descriptor);
  std::istream in(&file);
  in.exceptions(std::ios::badbit);
  return run([&] { return reader(in); });
}

py::list texts_of(const std::vector<ReadingNote>& notes) {
  return list_of(notes,
                 [](const ReadingNote& note) { return describe(note.place) + ": " + note.text; });
}

std::optional<BlockSize> block_of(const Scale& scale) {
  if (!scale) return std::nullopt;
  return BlockSize{(*scale)[0], (*scale)[1], (*scale)[2]};
}

template <class Item>
py::bytearray bytes_of(const std::vector<Item>& items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

template <class Item>
std::vector<Item> items_in(std::string_view bytes) {
  std::vector<Item> items(bytes.size() / sizeof(Item));
  if (!items.empty()) std::memcpy(items.data(), bytes.data(), items.size() * sizeof(Item));
  return items;
}

py::tuple mesh_bytes(const Tower& tower, const Scale& scale) {
  const PolygonMesh mesh =
      run([&] { return tower_mesh(tower, {.triangulate = true, .block = block_of(scale)}); },
          is_small(tower));
  return py::make_tuple(bytes_of(mesh.points), bytes_of(mesh.corners));
}

py::tuple inspection_of(PolygonMesh mesh, std::optional<double> weld,
                        std::optional<std::string_view> format, std::vector<std::string> notes) {
  const InspectedMesh result = run([&] { return weld_and_inspect(std::move(mesh), weld); });
  if (result.warning) notes.push_back(*result.warning);
  const Inspection& found = result.inspection;
  const py::tuple fields =
      py::make_tuple(found.vertices, found.edges, found.faces, found.components.size(),
                     found.closed, found.manifold, found.orientable, found.euler, found.genus,
                     found.genus_descartes, found.total_defect, found.fault, found.why_no_descartes,
                     format ? py::str(*format).attr("lower")() : py::none(), found.boundary_loops,
                     found.genus_capped);
  return py::make_tuple(fields, notes);
}

py::tuple inspect_arrays(std::string_view points, std::string_view corners, std::uint32_t sides,
                         std::optional<double> weld) {
  PolygonMesh mesh{items_in<std::array<double, 3>>(points), items_in<std::uint32_t>(corners)};
  for (std::size_t end = sides; end <= mesh.corners.size(); end += sides)
    mesh.face_starts.push_back(static_cast<std::uint32_t>(end));
  return inspection_of(std::move(mesh), weld, std::nullopt, {});
}

using Look = std::tuple<std::optional<std::string>, bool, Scale, bool, std::optional<Int>,
                        std::optional<std::array<double, 2>>, bool>;

ExportOptions options_of(const Look& look) {
  const auto& [title, colour_types, scale, holes, floor, view, bare] = look;
  return {.colour_types = colour_types,
          .block = block_of(scale),
          .title = title,
          .holes = holes,
          .floor = unwrapped(floor),
          .view = view ? std::optional(Viewpoint{(*view)[0], (*view)[1]}) : std::nullopt,
          .bare = bare};
}

std::string draw(const Tower& tower, const Look& look) {
  std::ostringstream out;
  run_interruptibly([&] { write_svg(out, tower, options_of(look).picture()); });
  return std::move(out).str();
}

void save(const Tower& tower, const std::string& path, const std::optional<std::string>& format,
          const Look& look, bool triangulate, const Rules& rules) {
  ExportOptions options = options_of(look);
  options.format = format;
  options.triangulate = triangulate;
  options.rules = rules;
  remove_drafts_on_signals();
  run_interruptibly([&] { export_tower(tower, path, options); });
}

}  // namespace

void bind_files(py::module_& module) {
  module.def("read_tower", [](int descriptor) {
    const TowerFile file = read_from(descriptor, read_tower_file);
    return py::make_tuple(file.tower, texts_of(file.notes));
  });
  module.def("read_moves", [](int descriptor) {
    const MoveFile file = read_from(descriptor, read_move_file);
    return py::make_tuple(file.moves, texts_of(file.notes));
  });
  module.def("inspect_file", [](int descriptor, std::optional<double> weld) {
    LoadedMesh file = read_from(descriptor, read_mesh);
    return inspection_of(std::move(file.mesh), weld, name_of(file.format), file.notes);
  });
  module.def("inspect_arrays", inspect_arrays);
  module.def("mesh", mesh_bytes);
  module.def("draw", draw);
  module.def("export", save);
}

}  // namespace jenga::python
