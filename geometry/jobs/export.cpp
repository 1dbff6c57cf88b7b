#include <filesystem>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/export.hpp>
#include <jenga/geometry/mesh_reader.hpp>
#include <jenga/geometry/page.hpp>

#include "game/base/output_file.hpp"
#include "game/base/wording.hpp"
#include "geometry/drawing/picture.hpp"
#include "geometry/io/grid_spacing.hpp"
#include "geometry/surface/floor_grid.hpp"

namespace jenga {
namespace {

std::string named_format(const std::string& path, const ExportOptions& options) {
  const std::vector<std::string> formats{"off", "obj", "ply", "stl", "svg", "html"};
  const std::string ending =
      options.format ? '.' + *options.format : std::filesystem::path(path).extension().string();
  for (const std::string& format : formats) {
    if (lower_case(ending) == '.' + format) return format;
  }
  throw OptionError(
      fmt::format("cannot tell the file's format: its name must end in .{}, or give `format`",
                  joined(formats, ", .")));
}

void only_for(bool applies, std::string_view where, std::string_view option, bool is_given,
              std::string_view format) {
  if (is_given && !applies)
    throw OptionError(fmt::format("`{}` is for {}, not {}", option, where, format));
}

}  // namespace

std::string export_format(const std::string& path, const ExportOptions& options) {
  std::string format = named_format(path, options);
  const bool is_picture = !mesh_format_named(format);
  only_for(!is_picture, "meshes", "triangulate", options.triangulate, format);
  only_for(is_picture, "svg and html", "title", options.title.has_value(), format);
  only_for(is_picture, "svg and html", "holes", options.holes, format);
  only_for(is_picture, "svg and html", "floor", options.floor.has_value(), format);
  only_for(is_picture, "svg and html", "view", options.view.has_value(), format);
  only_for(format == "svg", "svg", "bare", options.bare, format);
  return format;
}

void check_export(const Tower& tower, const std::string& path, const ExportOptions& options) {
  const std::string format = export_format(path, options);
  grid_spacing(tower, options.block);  // It throws if the tower cannot be made of such blocks.
  if (mesh_format_named(format)) return limits::mesh_vertices.check(mesh_vertices(tower));
  check_picture_size(tower);
  check_picture_options(tower, options.picture());
  relative_height(tower, options.picture());  // It throws if no picture could show such blocks.
  if (format == "svg" && options.holes) limits::marked_holes.check(genus_by_runs(tower));
}

std::optional<std::string> export_tower(const Tower& tower, const std::string& path,
                                        const ExportOptions& options) {
  const std::string format = export_format(path, options);
  bool lacks_moves = false;
  write_file(path, [&](std::ostream& out) {
    if (const auto mesh_format = mesh_format_named(format)) {
      write_mesh(out, tower, *mesh_format,
                 {options.triangulate, options.colour_types, options.block});
    } else if (format == "svg") {
      write_svg(out, tower, options.picture());
    } else {
      lacks_moves = !write_tower_page(out, tower, options.rules, options.picture());
    }
  });
  if (!lacks_moves) return std::nullopt;
  return fmt::format(
      "the page has no moves, since the tower is not legal with support {} and locked {}",
      name_of(options.rules.support), options.rules.locked);
}

void export_game(const Game& game, std::span<const Move> moves, const std::string& path,
                 const ExportOptions& options) {
  const std::string format = export_format(path, options);
  only_for(format == "html", "html", "moves", true, format);
  write_file(path,
             [&](std::ostream& out) { write_game_page(out, game, moves, options.picture()); });
}

}  // namespace jenga
