// One tower as a solid: its genus, its corners, its holes and its statics.

#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/holes.hpp>
#include <jenga/geometry/standing.hpp>
#include <jenga/geometry/union.hpp>
#include <jenga/geometry/vertices.hpp>

#include "tools/python/calls.hpp"

namespace jenga::python {

namespace {

std::int64_t genus_of(const Tower& tower, bool quick) {
  if (quick) return genus_by_runs(tower);
  const GenusReport report = run([&] { return measure_genus(tower); }, is_small(tower));
  if (!report.routes_agree()) throw CheckFailure("the routes to the genus disagree");
  return report.euler.genus;
}

py::object genus_routes(const Tower& tower, bool with_union) {
  const auto by_union =
      with_union ? std::optional(run([&] { return genus_by_union(tower); })) : std::nullopt;
  const auto [euler, descartes, by_runs] =
      run([&] { return measure_genus(tower); }, is_small(tower));
  return value_class("GenusRoutes")(
      euler.genus, descartes.genus, by_runs, by_union, euler.vertices, euler.edges, euler.faces,
      euler.components, descartes.types.type_i, descartes.types.type_ii, descartes.types.type_iii);
}

py::list corners(const Tower& tower) {
  return list_of(run([&] { return corners_of(tower); }, is_small(tower)),
                 [type = value_class("Corner")](const Corner& corner) {
                   const auto [x, y, z] = corner.point;
                   return type(py::make_tuple(x, y, z), corner.type == VertexType::i    ? "I"
                                                        : corner.type == VertexType::ii ? "II"
                                                                                        : "III");
                 });
}

py::list holes(const Tower& tower) {
  const HoleCounts counts = count_holes(tower);
  limits::listed_items.check(counts.windows + counts.shafts);
  py::list list;
  visit_holes(tower, [&, type = value_class("Hole")](const Hole& hole) {
    const py::list loop = list_of(
        hole.loop, [](const auto& point) { return py::make_tuple(point[0], point[1], point[2]); });
    list.append(
        type(hole.kind == HoleKind::window ? "window" : "shaft", hole.level, py::tuple(loop)));
    return true;
  });
  return list;
}

py::object statics(const Tower& tower) {
  const Certificate proof = run([&] { return decide_standing(tower); });
  const py::object fraction = py::module_::import("fractions").attr("Fraction");
  const py::list forces =
      list_of(proof.forces, [&, type = value_class("Contact")](const ContactForces& contact) {
        const auto force = [&](const BigInt& numerator) {
          return fraction(numerator, proof.denominator);
        };
        return type(contact.level, contact.slot, contact.below,
                    py::tuple(list_of(contact.corners, force)));
      });
  const py::list motion =
      list_of(proof.motion, [&, type = value_class("Motion")](const BlockMotion& block) {
        return type(block.level, block.slot, fraction(block.rise), fraction(block.tilt_x),
                    fraction(block.tilt_y));
      });
  return value_class("Statics")(
      verdict_name(proof.verdict),
      proof.verdict == Verdict::falls ? py::none() : py::object(py::tuple(forces)),
      proof.verdict == Verdict::stands ? py::none() : py::object(py::tuple(motion)));
}

}  // namespace

void bind_geometry(py::module_& module) {
  module.def(
      "genus", genus_of, "tower"_a, py::kw_only(), "quick"_a = false,
      "The genus of the tower's surface, on which Euler, Descartes and the runs must agree.\n\n"
      "With quick=True it comes from the runs alone, and no mesh is built.");
  module.def("genus_routes", genus_routes, "tower"_a, py::kw_only(), "union"_a = false,
             "The genus by each route, and the counts behind it. The exact Boolean union is slow.");
  module.def("corners", corners, "tower"_a,
             "Every vertex of type I, II or III, from the bottom up.");
  module.def("holes", holes, "tower"_a, "Every window and shaft. There are as many as the genus.");
  module.def("is_balanced", is_balanced, "tower"_a,
             "Whether the load on each floor is centred strictly inside its contact. To stand, it "
             "must be.");
  module.def(
      "stands", [](const Tower& tower) { return run([&] { return stands(tower); }); }, "tower"_a,
      "Whether the tower stands, decided exactly. A borderline one does not.");
  module.def("statics", statics, "tower"_a,
             "The verdict 'stands', 'borderline' or 'falls', with its checked proof in fractions.");
}

}  // namespace jenga::python
