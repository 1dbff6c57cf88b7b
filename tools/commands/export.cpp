#include <array>
#include <filesystem>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/move_reader.hpp>
#include <jenga/geometry/drawing.hpp>
#include <jenga/geometry/mesh_file.hpp>
#include <jenga/geometry/mesh_reader.hpp>
#include <jenga/geometry/page.hpp>

#include "game/base/decimal.hpp"
#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/tower_argument.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"
#include "tools/system/input_file.hpp"
#include "tools/system/output_file.hpp"

namespace jenga::tools::export_command {
namespace {

struct Options {
  TowerArgument tower;
  std::optional<std::string> output;
  std::optional<std::string> format;
  std::optional<std::string> title;
  std::optional<std::string> moves_file;
  MeshOptions mesh;
  PictureOptions picture;  ///< `picture_options` fills in its title, types and block size.
  NamedGame rules;         ///< Only those that are given, since a move file may name the others.
};

constexpr std::array<std::string_view, 6> formats{"off", "obj", "ply", "stl", "svg", "html"};

std::string format_of(const std::string& path) {
  const std::string extension = std::filesystem::path(path).extension().string();
  for (const std::string_view format : formats) {
    if (boost::iequals(extension, fmt::format(".{}", format))) return std::string(format);
  }
  throw InputError(fmt::format("cannot tell the format of {}: end it in .{}, or give --format",
                               in_quotes(path), fmt::join(formats, ", .")));
}

/// Reads numbers with commas between them, whatever the locale. `form` is for the message.
template <std::size_t Count>
std::array<double, Count> parse_decimals(const std::string& text, std::string_view form) {
  std::array<double, Count> numbers{};
  std::string_view rest = text;
  for (double& number : numbers) {
    const std::size_t end = &number == &numbers.back() ? rest.size() : rest.find(',');
    const auto value = end > rest.size() ? std::nullopt : to_double(rest.substr(0, end));
    if (!value) throw InputError(fmt::format("{} is not {}", in_quotes(text), form));
    number = *value;
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return numbers;
}

BlockSize parse_block_size(const std::string& text) {
  const auto [length, width, height] = parse_decimals<3>(text, "L,W,H, such as 75,25,15");
  return {length, width, height};
}

Viewpoint parse_viewpoint(const std::string& text) {
  const auto [azimuth, elevation] =
      parse_decimals<2>(text, "AZIMUTH,ELEVATION in degrees, such as 45,30");
  return {azimuth, elevation};
}

void refuse_misplaced_options(const Options& options, const std::string& format) {
  const auto only_for = [&](bool applies, std::string_view where, std::string_view option,
                            bool is_given) {
    if (is_given && !applies)
      throw InputError(fmt::format("{} is for {}, not {}", option, where, format));
  };
  const bool is_picture = format == "svg" || format == "html";
  const PictureOptions& picture = options.picture;
  only_for(!is_picture, "meshes", "--triangulate", options.mesh.triangulate);
  only_for(is_picture, "svg and html", "--title", options.title.has_value());
  only_for(is_picture, "svg and html", "--holes", picture.mark_holes);
  only_for(is_picture, "svg and html", "--floor", picture.floor.has_value());
  only_for(is_picture, "svg and html", "--view", picture.view.has_value());
  only_for(format == "svg", "svg", "--bare", picture.bare);
  only_for(format == "html", "html", "--moves", options.moves_file.has_value());
}

PictureOptions picture_options(const Options& options, const std::string& default_title) {
  PictureOptions picture = options.picture;
  picture.title = options.title.value_or(default_title);
  picture.mark_types = options.mesh.colour_types;
  picture.block = options.mesh.block;
  return picture;
}

/// The game is what the command line says, and where that is silent, what the file's header says.
void export_game(const Options& options) {
  NamedGame given = options.rules;
  if (options.tower.text || !options.tower.paper.empty())
    throw InputError("--moves plays from the start, so give --start N K or no tower");
  if (options.tower.is_given()) {
    const Tower start = options.tower.load();
    given.width = start.width();
    given.levels = start.height();
  }

  InputFile file(*options.moves_file);
  const MoveFile read = file.read(read_move_file);
  file.print_notes(read.notes);
  if (!given.width && !(read.game.width && read.game.levels))
    throw InputError(file.name() + " does not name its game; give --start N K");
  const Game game = to_game(given, to_game(read.game, {}));
  note_other_game(file.name(), read.game, game);

  const std::string title = *options.moves_file == "-"
                                ? "A game of Jenga"
                                : std::filesystem::path(*options.moves_file).filename().string();
  write_file(*options.output, [&](std::ostream& out) {
    write_game_page(out, game, read.moves, picture_options(options, title));
  });
}

Exit run(const Options& options) {
  if (!options.output) throw InputError("-o FILE is required; see `jenga export --help`");
  const std::string format = options.format ? *options.format : format_of(*options.output);
  refuse_misplaced_options(options, format);
  if (options.moves_file) {
    export_game(options);
    return Exit::done;
  }

  const Tower tower = options.tower.load();
  const PictureOptions picture = picture_options(options, options.tower.title());
  const Rules rules = to_game(options.rules, {}).rules;
  write_file(*options.output, [&](std::ostream& out) {
    if (format == "svg") {
      write_svg(out, tower, picture);
    } else if (format == "html") {
      write_page(out, tower, rules, picture);
    } else {
      write_mesh(out, tower, mesh_format_named(format).value(), options.mesh);
    }
  });
  if (format == "html" && why_illegal(tower, rules)) {
    print_error(fmt::format(
        "the page has no moves, since the tower is not legal with --support {} --locked {}",
        name_of(rules.support), rules.locked));
  }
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
  command.advise("marked_holes", "leave out --holes, or list them with `holes`");
  command.advise("page_moves", "export .svg, or use `replay`");
  options.tower.add_to(command);
  command.option("-o,--output", "FILE",
                 "Ends in .off, .obj, .ply, .stl, .svg or .html; - for stdout",
                 into(options.output));
  command.option("--format", "off|obj|ply|stl|svg|html", "The format, whatever the file's name",
                 into(options.format));
  command.flag("--triangulate",
               "Only triangles, which Open3D, libigl and meshio need; docs/meshes.md says which "
               "programs open what, and which show colours",
               options.mesh.triangulate);
  command.option(
      "--scale", "L,W,H", "A block's size, such as 75,25,15; L is n times W",
      [&options](const std::string& text) { options.mesh.block = parse_block_size(text); });
  command.flag("--colour-types,--color-types", "Mark the vertices of types I, II and III",
               options.mesh.colour_types);
  command.option("--title", "TEXT", "The heading of a drawing or a page", into(options.title));
  command.flag("--holes", "Mark and number the windows and shafts", options.picture.mark_holes);
  command.option("--floor", "I", "Show the top of level I with its vertices; 0 is the ground",
                 [&options](const std::string& text) {
                   options.picture.floor = static_cast<int>(parse_number(text, 0, INT32_MAX));
                 });
  command.option(
      "--view", "AZIMUTH,ELEVATION", "Where the eye is, in degrees; 0,0 is in front",
      [&options](const std::string& text) { options.picture.view = parse_viewpoint(text); });
  command.flag("--bare", "Draw only the tower or the floor, on a clear background",
               options.picture.bare);
  command.option(
      "--moves", "FILE",
      "Make a page of these moves, played in the game of --start or of the file's header",
      into(options.moves_file));
  add_rules(command, options.rules, "any, or the move file's", "1, or the move file's");
  add_threads(command);
}

}  // namespace jenga::tools::export_command
