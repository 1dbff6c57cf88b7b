#pragma once

#include <string>
#include <vector>

namespace jenga::bench {

struct Job {
  std::string name;
  std::string command;  ///< Run in the benchmark's build folder; prints CSV.
  int runs;
  bool with_twin = false;  ///< A second copy runs at the same time, and both are waited for.
};

struct Comparison {
  Job ours;
  Job other;
  std::vector<std::string> same_columns;  ///< In which the two must agree.
  bool per_tower = false;
};

/// Prepares the inputs that the jobs read.
std::vector<Comparison> comparisons(bool has_manifold);

}  // namespace jenga::bench
