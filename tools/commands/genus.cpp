#include <algorithm>

#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/genus.hpp>

#include "tools/cli/tower_argument.hpp"
#include "tools/commands/commands.hpp"

namespace jenga::tools::genus_command {
namespace {

struct Options {
  TowerArgument tower;
  View view;
  bool quick = false;
  bool by_union = false;
  bool without_top = false;
  bool by_floor = false;
};

struct Measured {
  Tower tower;
  Rules rules;
  std::optional<std::string> why_illegal;
  bool balanced;
  std::int64_t genus_runs;
  std::optional<std::int64_t> genus_union = {};
  std::optional<GenusReport> mesh = {};
  std::optional<Game> game = {};  ///< The game of a legal tower.
  DescartesCount shown = {};      ///< The vertex types, counted as the options ask.

  bool agrees() const {
    return (!mesh || mesh->routes_agree()) && genus_union.value_or(genus_runs) == genus_runs;
  }
  std::optional<std::string> problem() const {
    if (agrees()) return std::nullopt;
    return "the routes to the genus disagree";
  }
};

Measured measure(const GivenTower& given, const Options& options) {
  const Tower& tower = given.tower;
  Measured result{tower, given.rules, why_illegal(tower, given.rules), is_balanced(tower),
                  genus_by_runs(tower)};
  if (!result.why_illegal) result.game = game_of(tower, given.rules);
  if (options.by_union) result.genus_union = genus_by_union(tower);
  if (options.quick) return result;
  result.mesh = measure_genus(tower);
  result.shown =
      options.without_top ? count_vertex_types(without_top_level(tower)) : result.mesh->descartes;
  return result;
}

std::vector<Record> floor_records(const DescartesCount& count) {
  std::vector<Record> floors;
  floors.reserve(count.by_floor.size());
  for (const TypeCounts& types : count.by_floor) {
    floors.push_back({{"floor", std::ssize(floors)},
                      {"type_i", types.type_i},
                      {"type_ii", types.type_ii},
                      {"type_iii", types.type_iii}});
  }
  return floors;
}

std::int64_t greatest_genus(const Game& game) {
  return formula_genus(game.width, game.levels, game.rules.locked);
}

Record to_record(const Measured& result, const Options& options) {
  const EulerCount euler = result.mesh ? result.mesh->euler : EulerCount{};
  const auto if_meshed = [&](std::int64_t number) { return result.mesh ? Value(number) : Value(); };
  Record record =
      record_of({{"tower", to_string(result.tower)},
                 {"width", result.tower.width()},
                 {"levels", result.tower.height()},
                 {"blocks", result.tower.blocks()},
                 {"support", to_string(result.rules.support)},
                 {"locked", result.rules.locked},
                 {"legal", !result.why_illegal},
                 {"why_illegal", or_null(result.why_illegal)},
                 {"balanced", result.balanced},
                 {"k", result.game ? Value(result.game->levels) : Value()},
                 {"formula", result.game ? Value(greatest_genus(*result.game)) : Value()},
                 {"genus", result.agrees() ? Value(result.genus_runs) : Value()},
                 {"genus_euler", if_meshed(euler.genus)},
                 {"genus_descartes", if_meshed(result.mesh ? result.mesh->descartes.genus : 0)},
                 {"genus_runs", result.genus_runs},
                 {"genus_union", or_null(result.genus_union)},
                 {"vertices", if_meshed(euler.vertices)},
                 {"edges", if_meshed(euler.edges)},
                 {"faces", if_meshed(euler.faces)},
                 {"components", if_meshed(euler.components)},
                 {"type_i", if_meshed(result.shown.types.type_i)},
                 {"type_ii", if_meshed(result.shown.types.type_ii)},
                 {"type_iii", if_meshed(result.shown.types.type_iii)}});
  if (options.without_top) record["without_top"] = true;
  if (options.by_floor) record["by_floor"] = floor_records(result.shown);
  return record;
}

std::string describe(const TypeCounts& types) {
  return fmt::format("N_I = {}, N_II = {}, N_III = {}", types.type_i, types.type_ii,
                     types.type_iii);
}

void print_floors(const DescartesCount& count, Format format) {
  std::vector<Record> floors = floor_records(count);
  if (format == Format::text) std::ranges::reverse(floors);
  const Table table(
      format, floors.front(),
      {{"floor", "floor"}, {"type_i", "I", 6}, {"type_ii", "II", 6}, {"type_iii", "III", 6}});
  for (const Record& floor : floors) table.print_row(floor);
}

void print_text(const Measured& result, const Options& options) {
  const Tower& tower = result.tower;
  print_tower(tower);
  print_item("Tower",
             fmt::format("width {}, {}, {}", tower.width(), counted(tower.height(), "level"),
                         counted(tower.blocks(), "block")));
  print_item("Legal", result.why_illegal ? "no: " + *result.why_illegal : "yes");
  print_item("Balanced", result.balanced ? "yes" : "no");
  if (result.mesh) {
    const auto& [euler, descartes, by_runs] = *result.mesh;
    if (euler.components > 1) print_item("Components", std::to_string(euler.components));
    print_item("Euler", fmt::format("{}  from V = {}, E = {}, F = {}", euler.genus, euler.vertices,
                                    euler.edges, euler.faces));
    print_item("Descartes", fmt::format("{}  from {}", descartes.genus, describe(descartes.types)));
  }
  if (result.mesh || result.genus_union) print_item("Runs", std::to_string(result.genus_runs));
  if (result.genus_union) print_item("Union", std::to_string(*result.genus_union));
  if (result.game) {
    print_item("Greatest",
               fmt::format("{}  by the formula, in the ({},{}) game", greatest_genus(*result.game),
                           result.game->width, result.game->levels));
  }
  const char* const routes =
      result.mesh ? (result.genus_union ? "  by all four routes" : "  by all three routes")
                  : (result.genus_union ? "  by runs and by the union"
                                        : ", by runs alone: no mesh was built");
  print_item("Genus", result.agrees() ? std::to_string(result.genus_runs) + routes
                                      : "unknown: the routes disagree");
  if (options.without_top) print_item("Without top", describe(result.shown.types));
  if (options.by_floor) {
    print("\n");
    print_floors(result.shown, Format::text);
  }
}

Exit print_batch(const Options& options) {
  if (options.by_floor && options.view.format != Format::json)
    throw InputError("--by-floor in a table of towers needs rows of --json");
  Layout layout{to_record({Tower::full(1, 1), {}, {}, false, 0}, options),
                {{"genus"},
                 {"formula", "greatest"},
                 {"type_i", "I", 5},
                 {"type_ii", "II", 5},
                 {"type_iii", "III", 5},
                 {"legal"},
                 {"balanced"},
                 {"tower", "tower", -1}},
                {"genus"}};
  if (options.by_union) layout.columns.insert(layout.columns.begin() + 1, {"genus_union", "union"});
  return print_towers(options.tower, options.view, layout, [&](const GivenTower& given) {
    const Measured result = measure(given, options);
    return Answer{to_record(result, options), result.problem()};
  });
}

Exit run(const Options& options) {
  if (options.tower.is_batch() || options.view.is_table()) return print_batch(options);
  const Measured result = measure(options.tower.load(), options);
  if (options.view.format == Format::text) {
    print_text(result, options);
  } else if (options.view.format == Format::csv && options.by_floor) {
    print_floors(result.shown, Format::csv);
  } else {
    print_record(to_record(result, options), options.view.format);
  }
  if (const auto problem = result.problem()) throw CheckFailure(*problem);
  return Exit::done;
}

}  // namespace

void declare(CLI::App& command) {
  Options& options = on_run(command, run);
  options.tower.add_to(command);
  options.tower.add_each(command, "A row for each tower in the file; - for stdin");
  command.add_flag("--without-top", options.without_top,
                   "Count vertex types without the top level, as the paper does");
  command.add_flag("--by-floor", options.by_floor, "Count vertex types on each floor");
  command.add_flag("--quick", options.quick, "By runs alone, with no mesh")
      ->excludes("--without-top", "--by-floor");
  command.add_flag("--union", options.by_union,
                   "Also by CGAL's exact Boolean union of the blocks, which is slow");
  add_rules(command, options.tower.given);
  add_views(command, options.view);
  add_threads(command);
}

}  // namespace jenga::tools::genus_command
