#include <cmath>
#include <numbers>
#include <numeric>

#include <fmt/format.h>

#include <jenga/geometry/inspection.hpp>

#include "geometry/mesh/face_angles.hpp"

namespace jenga {
namespace {

using std::numbers::pi;

void add_descartes(const PolygonSoup& soup, Inspection& inspection) {
  std::vector<double> defects;
  defects.reserve(soup.points.size());
  for (const std::uint32_t component : inspection.topology.component_of)
    defects.push_back(component == Topology::unused ? 0 : 2 * pi);

  std::vector<Eigen::Vector3d> corners;
  std::vector<double> angles;
  for (std::uint32_t face = 0; face < soup.faces(); ++face) {
    corners.clear();
    for (const std::uint32_t vertex : soup.face(face))
      corners.emplace_back(soup.points[vertex].data());
    if (const auto fault = find_face_angles(corners, angles)) {
      inspection.why_no_descartes =
          fmt::format("face {} {}, so its angles are undefined", face, *fault);
      return;
    }
    for (std::size_t i = 0; i < angles.size(); ++i) defects[soup.face(face)[i]] -= angles[i];
  }

  const auto total = static_cast<double>(std::accumulate(defects.begin(), defects.end(), 0.0L));
  const double genus =
      static_cast<double>(inspection.topology.components.size()) - total / (4 * pi);
  inspection.defects = std::move(defects);
  inspection.total_defect = total;
  if (std::abs(genus - std::round(genus)) < 1e-3) {
    inspection.genus_descartes = std::llround(genus);
  } else {
    inspection.why_no_descartes =
        fmt::format("the angle defects give {}, which is no whole number", genus);
  }
}

}  // namespace

Inspection inspect(const PolygonSoup& soup) {
  Inspection inspection{find_topology(soup)};
  if (inspection.topology.fault) {
    inspection.why_no_descartes = "it is not a closed orientable surface";
    return inspection;
  }
  std::vector<std::int64_t>& genera = inspection.component_genera;
  for (const CellCounts& component : inspection.topology.components)
    genera.push_back(1 - component.euler() / 2);
  inspection.genus = std::accumulate(genera.begin(), genera.end(), std::int64_t{0});
  add_descartes(soup, inspection);
  return inspection;
}

}  // namespace jenga
