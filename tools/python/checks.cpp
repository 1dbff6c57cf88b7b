// Verification and the audit, as rows with the fields that the commands print.

#include <set>

#include <jenga/geometry/audit.hpp>
#include <jenga/geometry/verify.hpp>

#include "tools/python/calls.hpp"

namespace jenga::python {
namespace {

using namespace pybind11::literals;

/// The numbers in order, each once.
std::vector<int> rising(const std::vector<Int>& given) {
  limits::listed_items.check(std::ssize(given));
  const std::set<int> numbers(given.begin(), given.end());
  return {numbers.begin(), numbers.end()};
}

py::list verify_grid(const std::vector<Int>& n, const std::vector<Int>& k, const Rules& rules,
                     bool quick, bool standing) {
  const Verification job{
      .grid = {rising(n), rising(k)}, .rules = rules, .quick = quick, .standing = standing};
  std::vector<VerifiedGame> games;
  run_interruptibly([&] {
    verify(job, [&](std::span<const VerifiedGame> ready) {
      games.insert(games.end(), ready.begin(), ready.end());
    });
  });
  py::list rows;
  for (const VerifiedGame& game : games) {
    rows.append(py::dict(
        "n"_a = game.n, "k"_a = game.k, "formula"_a = game.formula, "searched"_a = game.searched,
        "replayed"_a = game.replayed, "genus_euler"_a = game.genus_euler,
        "genus_descartes"_a = game.genus_descartes, "genus_paper"_a = game.genus_paper,
        "genus_exhaustive"_a = game.genus_exhaustive, "ok"_a = !game.problem,
        "genus_play"_a = game.genus_play, "paper_legal"_a = game.paper_legal,
        "stands"_a = game.stands, "problem"_a = game.problem));
  }
  return rows;
}

py::list audit_grid(const std::vector<Int>& n, const std::vector<Int>& k) {
  const Grid grid{rising(n), rising(k)};
  py::list rows;
  for (const auto& [statement, printed, corrected, not_checked] :
       run([&] { return audit(grid); })) {
    rows.append(py::dict(
        "statement"_a = statement, "holds"_a = printed.holds(), "cases"_a = printed.cases,
        "counterexample"_a = printed.counterexample,
        "correction"_a = corrected ? std::optional(corrected->claim) : std::nullopt,
        "correction_holds"_a = corrected ? corrected->holds() : std::nullopt,
        "failures"_a = printed.failures, "claim"_a = printed.claim, "not_checked"_a = not_checked));
  }
  return rows;
}

}  // namespace

void bind_checks(py::module_& module) {
  module.def("verify", verify_grid);
  module.def("audit", audit_grid);
}

}  // namespace jenga::python
