#include <fmt/format.h>

#include <jenga/geometry/audit.hpp>

#include "game/base/wording.hpp"
#include "tools/cli/options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/text.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools::audit_command {
namespace {

struct Options {
  Ranges ranges{{parse_ranges("2..12", 1), parse_ranges("2..12", 2)}};
  Format format = Format::text;
};

Record to_record(const Finding& finding) {
  const std::optional<Trial>& corrected = finding.corrected;
  return {{"statement", finding.statement},
          {"holds", or_null(finding.printed.holds())},
          {"cases", finding.printed.cases},
          {"counterexample", or_null(finding.printed.counterexample)},
          {"correction", corrected ? Value(corrected->claim) : Value()},
          {"correction_holds", corrected ? or_null(corrected->holds()) : Value()},
          {"failures", finding.printed.failures},
          {"claim", finding.printed.claim},
          {"not_checked", or_null(finding.not_checked)}};
}

std::string verdict(const Trial& trial) {
  if (trial.cases == 0) return "not tried: no case in this grid";
  if (trial.failures == 0) return "holds in " + counted(trial.cases, "case");
  return fmt::format("FAILS in {} of {}", with_commas(trial.failures),
                     counted(trial.cases, "case"));
}

void print_text(const Finding& finding) {
  print(fmt::format("{}: {}\n    {}\n", finding.statement, finding.printed.claim,
                    verdict(finding.printed)));
  if (const auto& smallest = finding.printed.counterexample)
    print(fmt::format("    smallest: {}\n", *smallest));
  if (const auto& corrected = finding.corrected)
    print(fmt::format("    correction: {}\n    which {}\n", corrected->claim, verdict(*corrected)));
  if (finding.not_checked) print(fmt::format("    not checked: {}\n", *finding.not_checked));
}

std::string describe(const AuditSummary& summary) {
  std::string text = "Hold as printed: " + counted(std::ssize(summary.hold), "statement");
  const auto add = [&](std::string_view heading, const std::vector<std::string>& names) {
    if (!names.empty()) text += fmt::format("\n{}: {}", heading, joined(names, ", "));
  };
  add("Need a small correction", summary.need_correction);
  add("False", summary.are_false);
  add("A reading that the paper may not intend also fails", summary.failed_readings);
  if (!summary.untried.empty())
    text += "\nNot tried, since this grid has no case of them: " +
            counted(std::ssize(summary.untried), "statement");
  return text;
}

Exit run(const Options& options) {
  const std::vector<Finding> findings = audit(options.ranges.grid);
  if (options.format == Format::text) {
    for (const Finding& finding : findings) print_text(finding);
  } else {
    const Table table(options.format, to_record(findings.front()), {});
    for (const Finding& finding : findings) table.print_row(to_record(finding));
  }
  print_summary(describe(summarise(findings)), options.format);
  return Exit::done;
}

}  // namespace

CLI::App& add(CLI::App& program) {
  CLI::App& command = add_command(program, "audit", "Try each statement of the paper, as printed",
                                  "jenga audit 2..7 2..6");
  Options& options = on_run(command, run);
  add_ranges(command, options.ranges);
  add_formats(command, options.format);
  add_threads(command);
  return command;
}

}  // namespace jenga::tools::audit_command
