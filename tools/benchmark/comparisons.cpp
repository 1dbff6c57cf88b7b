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
  return {
      ours(arguments + " --threads 2", 21), ours(arguments + " --threads 1", 21), {column}, "1.7"};
}

/// Two cores of a shared machine can give much less than twice one. Two processes that share
/// nothing suffer alike, so against them the ratio shows only the program's own loss.
Comparison two_processes(const std::string& arguments, const std::string& column) {
  Comparison comparison = two_threads(arguments, column);
  comparison.other.name = "twice at once " + comparison.other.name;
  comparison.other.with_twin = true;
  comparison.goal = "";
  return comparison;
}

}  // namespace

std::vector<Comparison> comparisons(bool has_manifold) {
  run_process("../../jenga enumerate 3 5 --limit 30000", "towers-30k");
  run_process("../../jenga enumerate 3 5 --limit 300000", "towers-300k");
  const Job small = ours("genus --paper 15 20", 101);
  const Job middling = ours("genus --paper 31 40", 51);
  const Job large = ours("genus --paper 51 100", 31);
  const Job strings = baseline("strings 3 5", 3);

  std::vector<Comparison> all{
      {large, baseline("squares 51 100", 11), {"genus"}, "2, aim 5"},
      {small, baseline("nef 15 20", 1), {"genus"}, "500, aim 2000"},
      {middling, baseline("nef 31 40", 1), {"genus"}, "500, aim 2000"},
      {ours("search 3 5 --method play", 21),
       strings,
       {"max_genus", "towers_visited"},
       "10, aim 30"},
      // The baseline cannot reach (3,6), so the answers are compared on (3,5).
      {ours("search 3 5 --method exhaustive", 21), strings, {"max_genus", "towers_visited"}, ""},
      {ours("search 3 6 --method exhaustive", 21), strings, {}, "1000, aim 3000", true},
      {ours("verify --n 2..80 --k 2..80 --quick", 21),
       baseline("table 80 80", 3),
       {"searched"},
       "30, aim 100"},
      two_threads("search 3 7 --method exhaustive", "tower"),
      two_processes("search 3 7 --method exhaustive", "tower"),
      two_threads("verify --n 2..130 --k 2..130 --quick", "searched"),
      two_threads("verify --n 2..24 --k 2..24", "genus_euler"),
      two_processes("verify --n 2..24 --k 2..24", "genus_euler"),
      {large, ours("genus --paper 51 1000", 7), {}, "about 10"},
      {ours("genus --each towers-30k", 3), ours("genus --each towers-300k", 3), {}, "equal memory"},
      {ours("classic rods 28", 1), baseline("rods 28 0", 1), {"nim_value"}, "above 1"}};
  if (has_manifold) {
    all.insert(all.begin() + 3, {{small, manifold("15 20"), {"genus"}, "50, aim 200"},
                                 {middling, manifold("31 40"), {"genus"}, "50, aim 200"}});
  } else {
    fmt::print("Manifold is skipped: it needs Node.js and the npm package manifold-3d.\n");
  }
  return all;
}

}  // namespace jenga::bench
