// Verification and the audit, as rows with the fields that the commands print.

#include <algorithm>

#include <jenga/geometry/audit.hpp>
#include <jenga/geometry/verify.hpp>

#include "tools/python/calls.hpp"

namespace jenga::python {
namespace {

/// Takes one number or any iterable of them, and gives them in order, each once.
std::vector<int> numbers_in(const py::object& given) {
  std::vector<int> numbers;
  for (const py::handle item :
       py::isinstance<py::iterable>(given) ? given : py::make_tuple(given)) {
    numbers.push_back(item_as<Int>(item, "a whole number"));
    limits::listed_items.check(std::ssize(numbers));  // An iterable may be endless.
  }
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

py::list verify_grid(const py::object& n, const py::object& k, Support support, Int locked,
                     bool quick, bool standing) {
  const Verification job{.grid = {numbers_in(n), numbers_in(k)},
                         .rules = {support, locked},
                         .quick = quick,
                         .standing = standing};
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

py::list audit_grid(const py::object& n, const py::object& k) {
  const Grid grid{numbers_in(n), numbers_in(k)};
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
  const py::object range = py::module_::import("builtins").attr("range");
  module.def("verify", verify_grid, "n"_a = range(2, 13), "k"_a = range(2, 21), py::kw_only(),
             "support"_a = "any", "locked"_a = 1, "quick"_a = false, "standing"_a = false,
             "Checks the formula for each width in n with each number of levels in k.\n\n"
             "Returns a dict for each game, with the fields of `jenga verify`, ready for pandas.");
  module.def("audit", audit_grid, "n"_a = range(2, 13), "k"_a = range(2, 13),
             "Tries each statement of the paper, as printed, on a grid of games.\n\n"
             "Returns a dict for each statement, with the fields of `jenga audit`.");
}

}  // namespace jenga::python
