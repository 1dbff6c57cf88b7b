#include <cmath>
#include <numbers>
#include <sstream>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>
#include <jenga/geometry/jobs.hpp>
#include <jenga/geometry/mesh_reader.hpp>

#include "game/base/decimal.hpp"
#include "game/base/limit.hpp"
#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"
#include "tools/system/console.hpp"
#include "tools/system/input_file.hpp"

namespace jenga::tools::inspect_command {

namespace limits {
constexpr Limit listed_components{"listed_components", 500'000, "components in a JSON report"};
}  // namespace limits

namespace {

using std::numbers::pi;

struct Options {
  std::string file;
  std::optional<double> weld;
  bool by_vertex = false;
  Format format = Format::text;
};

double parse_distance(const std::string& text) {
  const std::optional<double> distance = to_double(text);
  if (!distance || !std::isfinite(*distance) || *distance < 0)
    throw InputError(in_quotes(text) + " is not a distance of 0 or more, such as 1e-6");
  return *distance;
}

Record component_record(const MeshComponent& component) {
  return {{"vertices", component.vertices},
          {"edges", component.edges},
          {"faces", component.faces},
          {"euler", component.euler},
          {"genus", component.genus}};
}

Record to_record(const Inspection& inspection, MeshFormat file_format, Format format) {
  std::vector<Record> components;
  if (format == Format::json) {
    limits::listed_components.check(std::ssize(inspection.components));
    for (const MeshComponent& component : inspection.components)
      components.push_back(component_record(component));
  }
  const std::string extension = lower_case(name_of(file_format));
  return {{"vertices", inspection.vertices},
          {"edges", inspection.edges},
          {"faces", inspection.faces},
          {"components", std::ssize(inspection.components)},
          {"closed", inspection.closed},
          {"manifold", inspection.manifold},
          {"orientable", inspection.orientable},
          {"euler", inspection.euler},
          {"genus", inspection.genus},
          {"genus_descartes", inspection.genus_descartes},
          {"total_defect", inspection.total_defect},
          {"fault", inspection.fault},
          {"why_no_descartes", inspection.why_no_descartes},
          {"by_component", components},
          {"format", extension},
          {"boundary_loops", inspection.boundary_loops},
          {"genus_capped", inspection.genus_capped}};
}

void print_components(const Inspection& inspection) {
  const auto row = [](const MeshComponent& component) {
    Record record = component_record(component);
    record.push_back({"boundary_loops", component.boundary_loops});
    record.push_back({"genus_capped", component.genus_capped});
    return record;
  };
  std::vector<Column> columns{{"vertices", "vertices"},
                              {"edges", "edges", 8},
                              {"faces", "faces", 8},
                              {"euler", "V - E + F"}};
  if (inspection.boundary_loops > 0) {
    columns.push_back({"boundary_loops", "boundary loops"});
    columns.push_back({"genus_capped", "genus if capped"});
  } else {
    columns.push_back({"genus", "genus"});
  }
  const Table table(Format::text, row({}), columns);
  for (const MeshComponent& component : inspection.components) table.print_row(row(component));
}

void print_text(const Inspection& inspection) {
  const auto yes_no = [](bool flag) { return flag ? "yes" : "no"; };
  print_item("Counts", fmt::format("V = {}, E = {}, F = {}, so V - E + F = {}", inspection.vertices,
                                   inspection.edges, inspection.faces, inspection.euler));
  print_item("Components", std::to_string(inspection.components.size()));
  print_item("Closed", yes_no(inspection.closed));
  print_item("Manifold", yes_no(inspection.manifold));
  print_item("Orientable", inspection.orientable ? yes_no(*inspection.orientable) : "undefined");
  print_item("Genus", inspection.genus ? std::to_string(*inspection.genus)
                                       : "none: " + inspection.fault.value_or(""));
  if (inspection.boundary_loops > 0) {
    print_item("Boundary", counted(*inspection.boundary_loops, "loop"));
    if (inspection.genus_capped)
      print_item("Capped",
                 fmt::format("genus {}, once a disc closes each loop", *inspection.genus_capped));
  }
  print_item(
      "Descartes",
      inspection.genus_descartes
          ? fmt::format("{}  from angle defects that sum to {:.6f} pi", *inspection.genus_descartes,
                        std::round(inspection.total_defect.value_or(0) / pi * 1e6) / 1e6 + 0.0)
          : "none: " + inspection.why_no_descartes.value_or(""));
  if (inspection.components.size() < 2) return;
  print("\n");
  print_components(inspection);
}

void print_defects(const Inspection& inspection, Format format) {
  const auto row = [](std::int64_t vertex, std::optional<double> defect) -> Record {
    return {{"vertex", vertex},
            {"defect", defect},
            {"defect_over_pi", defect ? *defect / pi : Value()}};
  };
  const Table table(
      format, row(0, {}),
      {{"vertex", "vertex", 8}, {"defect", "defect", 10}, {"defect_over_pi", "over pi", 10}});
  const std::vector<std::uint32_t>& component_of = inspection.component_of;
  for (std::int64_t vertex = 0; vertex < std::ssize(component_of); ++vertex) {
    if (component_of[vertex] == Inspection::unused) continue;
    table.print_row(row(vertex, inspection.defects.empty()
                                    ? std::nullopt
                                    : std::optional(inspection.defects[vertex])));
  }
  if (inspection.genus && inspection.why_no_descartes)
    print_summary(*inspection.why_no_descartes, format);
}

bool is_tower(const std::string& text) {
  try {
    std::istringstream in(text);
    read_tower(in);
    return true;
  } catch (const Error&) {
    return false;
  }
}

LoadedMesh load_mesh(InputFile& file) {
  try {
    return file.read(read_mesh);
  } catch (const InputError&) {
    if (mesh_format_of(file.first_bytes()) || !is_tower(file.first_bytes())) throw;
    throw Error(file.name() + " is a tower, not a mesh; `jenga genus` gives its genus");
  }
}

Exit run(const Options& options) {
  InputFile file(options.file);
  auto [file_format, mesh, notes] = load_mesh(file);
  const auto [inspection, weld_report, warning, weld_to_try] =
      weld_and_inspect(std::move(mesh), options.weld);
  if (weld_report) notes.push_back(*weld_report);
  if (warning) notes.push_back(*warning);
  for (const std::string& note : notes) print_error(file.name() + ": " + note);

  if (options.by_vertex) {
    print_defects(inspection, options.format);
  } else if (options.format == Format::text) {
    print_text(inspection);
  } else {
    print_record(to_record(inspection, file_format, options.format), options.format);
  }
  if (!inspection.fault) return Exit::done;
  std::string message = file.name() + " is not a closed orientable surface: " + *inspection.fault;
  if (weld_to_try)
    message +=
        fmt::format("; some vertices of its boundary coincide, so try --weld {:g}", *weld_to_try);
  throw CheckFailure(message);
}

}  // namespace

void add(Command program) {
  const Command command =
      program.subcommand("inspect", "The genus of any mesh, or what is wrong with it",
                         "jenga export --paper 5 3 -o - --format off | jenga inspect -");
  Options& options = command.runs(run);
  command.advise("listed_components", "use text or --csv");
  command.required("FILE", "An OFF, OBJ, PLY or STL file, or - for stdin", into(options.file));
  command.option("--weld", "D", "Join vertices that are closer than D; 0 joins only equal ones",
                 [&options](const std::string& text) { options.weld = parse_distance(text); });
  command.flag("--by-vertex", "A row for each vertex, with its angle defect", options.by_vertex);
  add_json_and_csv(command, options.format);
  add_threads(command);
}

}  // namespace jenga::tools::inspect_command
