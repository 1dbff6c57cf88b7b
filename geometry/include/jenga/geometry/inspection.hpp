#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <jenga/geometry/topology.hpp>

namespace jenga {

/// A soup's genus by Euler and by Descartes, each summed over components. Both need a closed
/// orientable surface, and the second needs angles as well.
struct Inspection {
  Topology topology;
  std::optional<std::int64_t> genus = {};
  std::vector<std::int64_t> component_genera = {};  ///< Empty without a genus.

  std::vector<double> defects = {};  ///< By vertex, in radians; empty without angles.
  std::optional<double> total_defect = {};
  std::optional<std::int64_t> genus_descartes = {};
  std::optional<std::string> why_no_descartes = {};
};

Inspection inspect(const PolygonSoup& soup);

}  // namespace jenga
