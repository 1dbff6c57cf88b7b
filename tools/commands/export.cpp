#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <jenga/game/errors.hpp>
#include <jenga/geometry/drawing.hpp>
#include <jenga/geometry/mesh_file.hpp>
#include <jenga/geometry/page.hpp>

#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/tower_argument.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/output_file.hpp"

namespace jenga::tools::export_command {
namespace {

struct Options {
  TowerArgument tower;
  std::optional<std::string> output;
  std::optional<std::string> format;
  std::optional<std::string> title;
  MeshOptions mesh;
  Rules rules;
};

/// The meshes come first, in the order of MeshFormat.
std::vector<std::string> formats() { return {"off", "obj", "ply", "stl", "svg", "html"}; }

std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

std::string format_of(const std::string& path) {
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  for (const std::string& format : formats()) {
    if (extension == "." + format) return format;
  }
  throw InputError(fmt::format("cannot tell the format of {}: end it in .{}, or give --format",
                               in_quotes(path), fmt::join(formats(), ", .")));
}

BlockSize parse_block_size(const std::string& text) {
  BlockSize size;
  const char* next = text.c_str();
  for (double* value : {&size.length, &size.width, &size.height}) {
    char* end = nullptr;
    *value = std::strtod(next, &end);
    if (end == next || *end != (value == &size.height ? '\0' : ','))
      throw InputError(in_quotes(text) + " is not L,W,H, such as 75,25,15");
    next = end + 1;
  }
  return size;
}

Exit run(const Options& options) {
  if (!options.output) throw InputError("-o FILE is required; see `jenga export --help`");
  const std::string format = options.format ? *options.format : format_of(*options.output);
  const bool is_picture = format == "svg" || format == "html";
  if (is_picture && options.mesh.triangulate)
    throw InputError("--triangulate is for meshes, not " + format);
  if (!is_picture && options.title) throw InputError("--title is for svg and html, not " + format);

  const Tower tower = options.tower.load();
  const PictureOptions picture{options.title.value_or(options.tower.title()),
                               options.mesh.colour_types, options.mesh.block};
  write_file(*options.output, [&](std::ostream& out) {
    if (format == "svg") {
      write_svg(out, tower, picture);
    } else if (format == "html") {
      write_page(out, tower, options.rules, picture);
    } else {
      write_mesh(out, tower, static_cast<MeshFormat>(parse_choice(format, formats())),
                 options.mesh);
    }
  });
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command =
      program.subcommand("export", "Write a tower as a mesh, a drawing or a page",
                         "jenga export --paper 5 3 -o tower.off");
  Options& options = command.runs(run);
  command.advise("drawn_blocks", "export a mesh, such as .off");
  command.advise("drawn_vertices", "export a mesh, such as .off");
  command.advise("page_changes", "export .svg, or use `replay`");
  options.tower.add_to(command);
  command.option("-o,--output", "FILE",
                 "Ends in .off, .obj, .ply, .stl, .svg or .html; - for stdout",
                 into(options.output));
  command.option("--format", "off|obj|ply|stl|svg|html", "The format, whatever the file's name",
                 [&options](const std::string& text) {
                   options.format = formats()[parse_choice(lower_case(text), formats())];
                 });
  command.flag("--triangulate", "Only triangles", options.mesh.triangulate);
  command.option(
      "--scale", "L,W,H", "A block's size, such as 75,25,15; L is n times W",
      [&options](const std::string& text) { options.mesh.block = parse_block_size(text); });
  command.flag("--colour-types,--color-types", "Mark the vertices of types I, II and III",
               options.mesh.colour_types);
  command.option("--title", "TEXT", "The heading of a drawing or a page", into(options.title));
  add_rules(command, options.rules);
  add_threads(command);
}

}  // namespace jenga::tools::export_command
