// Times each job, then prints each comparison whose two jobs ran. Exits 1 if any answers differ.

#include <algorithm>
#include <filesystem>
#include <map>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "tools/benchmark/comparisons.hpp"
#include "tools/benchmark/process.hpp"

namespace jenga::bench {
namespace {

struct Result {
  std::string output_file;
  std::vector<double> seconds;
  double peak_mib = 0;

  std::vector<std::string> column(const std::string& name) const {
    return read_column(output_file, name, 100'000);
  }

  double median() const {
    std::vector<double> sorted = seconds;
    std::ranges::sort(sorted);
    return sorted[sorted.size() / 2];
  }
};

void time_job(benchmark::State& state, const Job& job, Result& result) {
  while (state.KeepRunning()) {
    std::filesystem::remove("out.off");  // Replacing it would count as the job's time.
    const Finished finished = run_process(job.command, result.output_file);
    // A baseline reports its own time, which leaves out starting up. Ours is the whole process's.
    const std::vector<std::string> inside = read_column(result.output_file, "seconds", 1);
    result.seconds.push_back(inside.empty() ? finished.seconds : std::stod(inside[0]));
    result.peak_mib = std::max(result.peak_mib, finished.peak_mib);
    state.SetIterationTime(result.seconds.back());
  }
  state.counters["peak_MiB"] = result.peak_mib;
}

bool print_comparison(const Comparison& comparison, const Result& ours, const Result& other) {
  const bool agree = std::ranges::all_of(comparison.same_columns, [&](const std::string& name) {
    return !ours.column(name).empty() && ours.column(name) == other.column(name);
  });
  const double ratio = other.median() / ours.median();
  fmt::print("| `{}` | {:.4g} | {:.0f} | `{}` | {:.4g} | {:.0f} | {:.{}f} | {} |\n",
             comparison.ours.name, ours.median(), ours.peak_mib, comparison.other.name,
             other.median(), other.peak_mib, ratio, ratio < 20 ? 2 : 0,
             comparison.same_columns.empty() ? "-"
             : agree                         ? "same"
                                             : "DIFFERENT");
  return agree;
}

bool run_all() {
  const std::vector<Comparison> all = comparisons();
  std::map<std::string, Result> results;
  for (const Comparison& comparison : all) {
    for (const Job& job : {comparison.ours, comparison.other}) {
      const auto [entry, is_new] = results.try_emplace(job.name);
      if (!is_new) continue;
      Result& result = entry->second;
      result.output_file = fmt::format("output-{}.csv", results.size());
      benchmark::RegisterBenchmark(
          job.name.c_str(),
          [job, &result](benchmark::State& state) { time_job(state, job, result); })
          ->UseManualTime()
          ->Iterations(1)
          ->Repetitions(job.runs)
          ->DisplayAggregatesOnly()
          ->Unit(benchmark::kMillisecond);
    }
  }
  benchmark::RunSpecifiedBenchmarks();

  fmt::print(
      "\n| Job | s | MiB | Against | s | MiB | Ratio | Answers "
      "|\n|---|--:|--:|---|--:|--:|--:|---|\n");
  bool all_agree = true;
  for (const Comparison& comparison : all) {
    const Result& ours = results.at(comparison.ours.name);
    const Result& other = results.at(comparison.other.name);
    if (!ours.seconds.empty() && !other.seconds.empty())
      all_agree = print_comparison(comparison, ours, other) && all_agree;
  }
  return all_agree;
}

}  // namespace
}  // namespace jenga::bench

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  return jenga::bench::run_all() ? 0 : 1;
} catch (const std::exception& error) {
  fmt::print(stderr, "jenga_benchmark: {}\n", error.what());
  return 2;
}
