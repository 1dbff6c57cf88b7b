#include "tools/benchmark/comparisons.hpp"

#include <filesystem>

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

}  // namespace

std::vector<Comparison> comparisons() {
  for (const int thousands : {1, 30, 100, 300}) {
    run_process(fmt::format("../../jenga enumerate 3 5 --limit {}000", thousands),
                fmt::format("towers-{}k", thousands));
  }
  run_process("../../jenga export --paper 51 100 --triangulate --format off -o -", "q-51-100.off");
  run_process("../../jenga export --paper 51 100 --format off -o -", "out.off");
  const std::string blocks = std::to_string(std::filesystem::file_size("out.off") / (256 * 1024));
  const Job just_bytes{"dd of as many bytes", "dd if=/dev/zero of=out.off bs=256k count=" + blocks,
                       21};
  const Job export_off{"export --paper 51 100", "../../jenga export --paper 51 100 -o out.off", 21};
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
      {{"export --each towers-1k", "bash export_towers.sh each towers-1k", 7},
       {"export in a loop", "bash export_towers.sh loop towers-1k", 3},
       {"checksum"}},
      {export_off, baseline("write 51 100", 5), {}},
      {export_off, just_bytes, {}},
      {ours("inspect q-51-100.off", 11), baseline("read 51 100", 3), {"euler"}},
      {ours("stands --paper 31 17", 21), baseline("simplex 31 17", 3), {"verdict"}},
      {ours("stands --paper 31 17", 21), ours("stands --paper 51 100", 7), {}},
      {ours("holes --paper 51 20", 7), ours("holes --paper 51 200", 3), {}},
      {ours("classic rods 28", 1), baseline("rods 28 0", 1), {"nim_value"}}};
  if (std::filesystem::exists("node_modules/manifold-3d")) {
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
