#include <cmath>

#include <fmt/format.h>

#include <jenga/geometry/jobs.hpp>
#include <jenga/geometry/weld.hpp>

#include "game/base/wording.hpp"

namespace jenga {
namespace {

std::string describe_weld(const WeldCounts& counts) {
  std::string text = fmt::format("welding removed {} {}", with_commas(counts.joined_vertices),
                                 counts.joined_vertices == 1 ? "vertex" : "vertices");
  if (counts.collapsed_faces > 0)
    text += " and " + counted(counts.collapsed_faces, "collapsed face");
  return text;
}

}  // namespace

InspectedMesh weld_and_inspect(PolygonMesh mesh, std::optional<double> weld_distance) {
  InspectedMesh result;
  if (weld_distance) result.weld_report = describe_weld(weld(mesh, *weld_distance));
  result.inspection = inspect(mesh);
  require_routes_agree(result.inspection);
  if (!result.inspection.fault) result.warning = result.inspection.repeated_vertex;
  if (result.inspection.coincident_vertices > 0)
    result.weld_to_try = std::pow(10, std::ceil(std::log10(coincidence_distance(mesh))));
  return result;
}

void require_routes_agree(const Inspection& inspection) {
  if (inspection.total_defect && inspection.genus_descartes != inspection.genus)
    throw CheckFailure("Euler and Descartes disagree on the mesh");
}

}  // namespace jenga
