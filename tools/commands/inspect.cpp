#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include <jenga/geometry/inspection.hpp>
#include <jenga/geometry/off_reader.hpp>

#include "game/base/limit.hpp"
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
  bool by_vertex = false;
  Format format = Format::text;
};

Record component_record(const Inspection& inspection, std::size_t index) {
  const CellCounts& counts = inspection.topology.components[index];
  return {{"vertices", counts.vertices},
          {"edges", counts.edges},
          {"faces", counts.faces},
          {"euler", counts.euler()},
          {"genus", inspection.genus ? inspection.component_genera[index] : Value()}};
}

Record to_record(const Inspection& inspection, Format format) {
  const Topology& topology = inspection.topology;
  std::vector<Record> components;
  if (format == Format::json) {
    limits::listed_components.check(std::ssize(topology.components));
    for (std::size_t i = 0; i < topology.components.size(); ++i)
      components.push_back(component_record(inspection, i));
  }
  return {{"vertices", topology.total.vertices},
          {"edges", topology.total.edges},
          {"faces", topology.total.faces},
          {"components", std::ssize(topology.components)},
          {"closed", topology.closed},
          {"manifold", topology.manifold},
          {"orientable", topology.orientable},
          {"euler", topology.total.euler()},
          {"genus", inspection.genus},
          {"genus_descartes", inspection.genus_descartes},
          {"total_defect", inspection.total_defect},
          {"fault", topology.fault},
          {"why_no_descartes", inspection.why_no_descartes},
          {"by_component", components}};
}

void print_text(const Inspection& inspection) {
  const Topology& topology = inspection.topology;
  const CellCounts& total = topology.total;
  const auto yes_no = [](bool flag) { return flag ? "yes" : "no"; };
  print_item("Counts", fmt::format("V = {}, E = {}, F = {}, so V - E + F = {}", total.vertices,
                                   total.edges, total.faces, total.euler()));
  print_item("Components", std::to_string(topology.components.size()));
  print_item("Closed", yes_no(topology.closed));
  print_item("Manifold", yes_no(topology.manifold));
  print_item("Orientable", topology.orientable ? yes_no(*topology.orientable) : "undefined");
  print_item("Genus", inspection.genus ? std::to_string(*inspection.genus)
                                       : "none: " + topology.fault.value_or(""));
  print_item(
      "Descartes",
      inspection.genus_descartes
          ? fmt::format("{}  from angle defects that sum to {:.6f} pi", *inspection.genus_descartes,
                        std::round(inspection.total_defect.value_or(0) / pi * 1e6) / 1e6 + 0.0)
          : "none: " + inspection.why_no_descartes.value_or(""));
  if (topology.components.size() < 2) return;
  print("\n");
  const Table table(Format::text, component_record(inspection, 0),
                    {{"vertices", "vertices"},
                     {"edges", "edges", 8},
                     {"faces", "faces", 8},
                     {"euler", "V - E + F"},
                     {"genus", "genus"}});
  for (std::size_t i = 0; i < topology.components.size(); ++i)
    table.print_row(component_record(inspection, i));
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
  const std::vector<std::uint32_t>& component_of = inspection.topology.component_of;
  for (std::int64_t vertex = 0; vertex < std::ssize(component_of); ++vertex) {
    if (component_of[vertex] == Topology::unused) continue;
    table.print_row(row(vertex, inspection.defects.empty()
                                    ? std::nullopt
                                    : std::optional(inspection.defects[vertex])));
  }
  if (inspection.genus && inspection.why_no_descartes)
    table.print_summary(*inspection.why_no_descartes);
}

Exit run(const Options& options) {
  InputFile file(options.file);
  const Inspection inspection = inspect(file.read(read_off));
  if (options.by_vertex) {
    print_defects(inspection, options.format);
  } else if (options.format == Format::text) {
    print_text(inspection);
  } else {
    print_record(to_record(inspection, options.format), options.format);
  }
  if (const auto& fault = inspection.topology.fault) {
    throw CheckFailure(
        fmt::format("{} is not a closed orientable surface: {}", file.name(), *fault));
  }
  if (inspection.total_defect && inspection.genus_descartes != inspection.genus) {
    throw CheckFailure("Euler and Descartes disagree on " + file.name());
  }
  return Exit::done;
}

}  // namespace

void add(Command program) {
  const Command command =
      program.subcommand("inspect", "The genus of any OFF surface, or what is wrong with it",
                         "jenga export --paper 5 3 -o - --format off | jenga inspect -");
  Options& options = command.runs(run);
  command.advise("listed_components", "use text or --csv");
  command.required("FILE", "An OFF file, or - for stdin", into(options.file));
  command.flag("--by-vertex", "A row for each vertex, with its angle defect", options.by_vertex);
  add_json_and_csv(command, options.format);
}

}  // namespace jenga::tools::inspect_command
