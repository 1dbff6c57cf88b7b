#pragma once

#include <string>
#include <vector>

namespace jenga::bench {

struct Job {
  std::string name;
  std::string command;  ///< Run in the benchmark's build folder; prints CSV.
  int runs;
};

struct Comparison {
  Job ours;
  Job other;
  std::vector<std::string> same_columns;  ///< In which the two must agree.
};

/// Prepares the inputs that the jobs read.
std::vector<Comparison> comparisons();

}  // namespace jenga::bench
