#include <cmath>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/geometry/mesh_file.hpp>

#include "geometry/io/formats.hpp"
#include "geometry/io/grid_spacing.hpp"
#include "geometry/io/palette.hpp"
#include "geometry/surface/facets.hpp"

namespace jenga {

std::string to_string(MeshFormat format) {
  constexpr std::array names{"off", "obj", "ply", "stl"};
  return names.at(static_cast<std::size_t>(format));
}

GridSpacing grid_spacing(const Tower& tower, const std::optional<BlockSize>& block) {
  if (!block) return {};
  for (const double size : {block->length, block->width, block->height}) {
    if (!(size >= 1e-9 && size <= 1e9)) {
      throw InputError(fmt::format("each size of a block must be from 1e-9 to 1e9, not {}", size));
    }
  }
  const int n = tower.width();
  if (std::abs(block->length - n * block->width) > block->length / 100) {
    throw InputError(fmt::format(
        "in a tower of width {0} a block is {0} times as long as it is wide: try the size "
        "{1:g},{2:g},{3:g} or {4:g},{5:g},{3:g}",
        n, n * block->width, block->width, block->height, block->length, block->length / n));
  }
  return {block->length / n, block->height};
}

PolygonMesh tower_mesh(const Tower& tower, const WriteOptions& options) {
  const auto [across, up] = grid_spacing(tower, options.block);
  PolygonMesh mesh =
      facet_mesh(tower, options.triangulate || options.format == FileFormat(MeshFormat::stl));
  for (auto& point : mesh.points) {
    const auto [x, y, z] = point;
    if (options.colour_types) {
      const GridPoint on_grid{static_cast<int>(x), static_cast<int>(y), static_cast<int>(z)};
      mesh.colours.push_back(colour_of(vertex_type(tower, on_grid)));
    }
    point = {across * x, across * y, up * z};
  }
  return mesh;
}

void write_mesh(std::ostream& out, const PolygonMesh& mesh, MeshFormat format) {
  validate(mesh);
  BufferedWriter writer(out);
  switch (format) {
    case MeshFormat::off:
      write_off(writer, mesh);
      break;
    case MeshFormat::obj:
      write_obj(writer, mesh);
      break;
    case MeshFormat::ply:
      write_ply(writer, mesh);
      break;
    case MeshFormat::stl:
      write_stl(writer, mesh);
      break;
  }
  writer.finish();
}

void write_mesh(std::ostream& out, const Tower& tower, MeshFormat format) {
  write_mesh(out, tower_mesh(tower, {.format = format}), format);
}

}  // namespace jenga
