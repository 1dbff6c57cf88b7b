#include <array>
#include <filesystem>
#include <unordered_set>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/move_reader.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/export.hpp>

#include "game/base/decimal.hpp"
#include "game/base/integer.hpp"
#include "game/base/task.hpp"
#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/tower_argument.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"
#include "tools/system/input_file.hpp"

namespace jenga::tools::export_command {
namespace {

struct Options {
  TowerArgument tower;
  std::optional<std::string> each;
  std::optional<std::string> moves_file;
  std::optional<std::string> output;
  ExportOptions file;  ///< `for_tower` fills in its rules and its name.
  NamedGame rules;     ///< Only those that are given, since a move file may name the others.

  ExportOptions for_tower(const std::string& name) const {
    ExportOptions options = file;
    options.rules = to_game(rules, {}).rules;
    options.name = name;
    return options;
  }
};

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

/// The game is what the command line says, and where that is silent, what the file's header says.
void export_moves(const Options& options) {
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
  export_game(game, read.moves, *options.output, options.for_tower(title));
}

/// Whether `{i}` stands apart from other numbers, so that every name is new. That is not so in
/// `{i}{n}`, where tower 1 of width 11 and tower 11 of width 1 would meet.
bool numbers_each_name(const std::string& pattern) {
  const std::string padded = ' ' + pattern + ' ';
  const std::size_t field = padded.find("{i}");
  const auto joins = [](char c) { return is_digit(c) || c == '{' || c == '}'; };
  return field != std::string::npos && !joins(padded[field - 1]) && !joins(padded[field + 3]);
}

/// Names the files of a batch by a pattern such as `q-{n}-{k}.off`.
class NamePattern {
 public:
  /// Naming a sample tower refuses an unknown field at once.
  explicit NamePattern(const std::string& pattern) : pattern_(pattern) {
    name_of(Tower::full(1, 1));
  }

  /// The name of the next tower's file. Throws Error if an earlier tower had that name.
  std::string next(const Tower& tower) {
    ++number_;
    std::string name = name_of(tower);
    if (!numbers_each_name(pattern_) && !names_.insert(name).second) {
      throw Error(fmt::format(
          "tower {} would have the name {}, as an earlier one does; put {{i}} in the pattern to "
          "number them",
          number_, in_quotes(name)));
    }
    return name;
  }

 private:
  std::string name_of(const Tower& tower) const {
    try {
      return fmt::format(
          fmt::runtime(pattern_), fmt::arg("i", number_), fmt::arg("n", tower.width()),
          fmt::arg("k", tower.blocks() / tower.width()), fmt::arg("genus", genus_by_runs(tower)));
    } catch (const fmt::format_error&) {
      throw InputError("in the pattern " + in_quotes(pattern_) +
                       ", braces must hold i, n, k or genus, as in 'q-{n}-{k}.off'");
    }
  }

  const std::string& pattern_;
  std::int64_t number_ = 0;
  std::unordered_set<std::string> names_;  // They are kept only if they can repeat.
};

void export_one(const Tower& tower, const std::string& path, const ExportOptions& options) {
  if (const auto note = export_tower(tower, path, options)) print_error(path + ": " + *note);
}

/// Prints each name as soon as its file is whole, so that a script can take it up.
void export_next(const Tower& tower, NamePattern& names, const ExportOptions& options) {
  const std::string path = names.next(tower);
  export_one(tower, path, options);
  print(path + '\n');
  flush_output();
}

void export_grid(const std::vector<Game>& games, const Options& options) {
  // Every tower and every name is checked before anything is written. The largest tower goes first,
  // so that a grid past a limit is refused at once.
  const Task task("files", games.size());
  check_export(options.tower.of(games.back()).load(), *options.output, options.file);
  NamePattern trial(*options.output);
  for (const Game& game : games) {
    const Tower tower = options.tower.of(game).load();
    check_export(tower, trial.next(tower), options.file);
    checkpoint();
  }
  NamePattern names(*options.output);
  for (const Game& game : games) {
    const TowerArgument one = options.tower.of(game);
    export_next(one.load(), names, options.for_tower(one.title()));
    task.advance();
  }
}

Exit export_list(const Options& options) {
  NamePattern names(*options.output);
  const Task task("files");
  return for_each_tower(
      *options.each, [] {},
      [&](const Tower& tower) {
        export_next(tower, names, options.for_tower(options.file.name));
        task.advance();
      });
}

Exit run(const Options& options) {
  if (!options.output)
    throw InputError("-o FILE is required, as in `jenga export --paper 5 3 -o tower.off`");
  export_format(*options.output, options.file);  // A misplaced option is refused before any input.
  if (options.each && (options.tower.is_given() || options.moves_file))
    throw InputError("give a tower or --moves, or else --each, not both");
  if (options.moves_file) {
    export_moves(options);
    return Exit::done;
  }
  const std::vector<Game> games = options.each ? std::vector<Game>() : options.tower.games();
  if ((options.each || games.size() > 1) && options.output == "-")
    throw InputError(
        "each tower needs a file of its own, so give a pattern such as -o 't-{i}.off'");
  if (options.each) return export_list(options);
  if (games.size() > 1) {
    export_grid(games, options);
  } else {
    const Tower tower = options.tower.load();
    export_one(tower, *options.output, options.for_tower(options.tower.title()));
    if (options.output->find('{') != std::string::npos)
      print_error("wrote " + *options.output + ": braces are filled in only for several towers");
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command = program.subcommand("export", "Write towers as meshes, drawings or pages",
                                             "jenga export --paper 5 3 -o tower.off");
  Options& options = command.runs(run);
  command.advise("drawn_blocks", "export a mesh, such as .off");
  command.advise("drawn_vertices", "export a mesh, such as .off");
  command.advise("marked_holes", "leave out --holes, or list them with `holes`");
  command.advise("page_moves", "export .svg, or use `replay`");
  options.tower.add_to(command);
  command.option("--each", "FILE", "A file for each tower in this list; - for stdin",
                 into(options.each));
  command.option("-o,--output", "FILE",
                 "Ends in .off, .obj, .ply, .stl, .svg or .html; - for stdout. For several towers, "
                 "from --each or from ranges such as --paper 3..5 3..4, it is a pattern with {n}, "
                 "{k}, {genus} or the tower's number {i}",
                 into(options.output));
  command.option("--format", "off|obj|ply|stl|svg|html", "The format, whatever the file's name",
                 into(options.file.format));
  command.flag("--triangulate", "Write only triangles, which Open3D, libigl and meshio need",
               options.file.triangulate);
  command.option(
      "--scale", "L,W,H",
      "A block's length, width and height, such as 75,25,15. It must be n times as long as it is "
      "wide",
      [&options](const std::string& text) { options.file.block = parse_block_size(text); });
  command.flag("--colour-types,--color-types", "Mark the vertices of types I, II and III",
               options.file.colour_types);
  command.option("--title", "TEXT", "The heading of a drawing or a page", into(options.file.title));
  command.flag("--holes", "Mark and number the windows and shafts", options.file.holes);
  command.option("--floor", "I", "Show the top of level I with its vertices; 0 is the ground",
                 [&options](const std::string& text) {
                   options.file.floor = static_cast<int>(parse_number(text, 0, INT32_MAX));
                 });
  command.option(
      "--view", "AZIMUTH,ELEVATION", "The direction to look from, in degrees; 0,0 is in front",
      [&options](const std::string& text) { options.file.view = parse_viewpoint(text); });
  command.flag("--bare", "Draw only the tower or the floor, on a clear background",
               options.file.bare);
  command.option(
      "--moves", "FILE",
      "Make a page of these moves, played in the game of --start or of the file's header",
      into(options.moves_file));
  add_rules(command, options.rules, "any, or the move file's", "1, or the move file's");
  add_threads(command);
}

}  // namespace jenga::tools::export_command
