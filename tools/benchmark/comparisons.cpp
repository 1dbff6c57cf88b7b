#include "tools/benchmark/comparisons.hpp"

#include <fmt/format.h>

#include "tools/benchmark/process.hpp"

namespace jenga::bench {
namespace {

Job ours(const std::string& arguments, int runs) {
  return {arguments, "../../jenga " + arguments + " --csv", runs};
}

Job baseline(const std::string& arguments, int runs) {
  return {"baseline " + arguments, "./jenga_baseline " + arguments, runs};
}

Job manifold(const std::string& size) {
  run_process("../../jenga genus --quick --csv --paper " + size, "tower.csv");
  return {"manifold " + size, "node manifold.mjs " + read_column("tower.csv", "tower", 1).at(0), 3};
}

Comparison two_threads(const std::string& arguments, const std::string& column) {
  return {ours(arguments + " --threads 2", 21), ours(arguments + " --threads 1", 21), {column}};
}

Job exports(const std::string& name, const std::string& way, int runs) {
  return {name, "bash export_towers.sh " + way + " towers-1k", runs};
}

}  // namespace

std::vector<Comparison> comparisons(bool has_manifold) {
  run_process("../../jenga enumerate 3 5 --limit 1000", "towers-1k");
  run_process("../../jenga enumerate 3 5 --limit 30000", "towers-30k");
  run_process("../../jenga enumerate 3 5 --limit 300000", "towers-300k");
  run_process("../../jenga enumerate 3 5 --limit 100000", "towers-100k");
  run_process("../../jenga export --paper 51 100 --triangulate --format off -o -", "q-51-100.off");
  const Job small = ours("genus --paper 15 20", 101);
  const Job middling = ours("genus --paper 31 40", 51);
  const Job large = ours("genus --paper 51 100", 31);
  const Job strings = baseline("strings 3 5", 3);

  std::vector<Comparison> all{
      {large, baseline("squares 51 100", 11), {"genus"}},
      {small, baseline("nef 15 20", 1), {"genus"}},
      {middling, baseline("nef 31 40", 1), {"genus"}},
      {ours("search 3 5 --method play", 21), strings, {"max_genus", "towers_visited"}},
      {ours("search 3 5 --method exhaustive", 21), strings, {"max_genus", "towers_visited"}},
      {ours("verify --n 2..80 --k 2..80 --quick", 21), baseline("table 80 80", 3), {"searched"}},
      two_threads("search 3 7 --method exhaustive", "tower"),
      two_threads("verify --n 2..130 --k 2..130 --quick", "searched"),
      two_threads("verify --n 2..24 --k 2..24", "genus_euler"),
      {large, ours("genus --paper 51 1000", 7), {}},
      {ours("genus --each towers-30k", 3), ours("genus --each towers-300k", 3), {}},
      {exports("export --each towers-1k", "each", 7),
       exports("export in a loop", "loop", 3),
       {"checksum"}},
      {ours("inspect q-51-100.off", 11), baseline("read 51 100", 3), {"euler"}},
      {ours("stands --paper 31 17", 21), baseline("simplex 31 17", 3), {"verdict"}},
      {ours("stands --paper 31 17", 21), ours("stands --paper 51 100", 7), {}},
      {ours("holes --paper 51 20", 7), ours("holes --paper 51 200", 3), {}},
      {ours("classic rods 28", 1), baseline("rods 28 0", 1), {"nim_value"}}};
  if (has_manifold) {
    all.insert(all.begin() + 3,
               {{small, manifold("15 20"), {"genus"}}, {middling, manifold("31 40"), {"genus"}}});
  } else {
    fmt::print("Manifold is skipped: it needs Node.js and the npm package manifold-3d.\n");
  }
  if (const std::string python = JENGA_PYTHON; !python.empty()) {
    all.push_back({{"jenga.genus on towers-100k",
                    "env PYTHONPATH=../../python " + python + " python_genus.py towers-100k", 3},
                   ours("genus --each towers-100k", 3),
                   {"genus"}});
  }
  return all;
}

}  // namespace jenga::bench
