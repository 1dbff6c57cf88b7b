#include <array>

#include <fmt/format.h>

#include <jenga/game/classics.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/commands/commands.hpp"

namespace jenga::tools::classic_command {
namespace {

struct Arguments {
  int first = 0;
  int second = 0;
  std::vector<int> amounts;
  std::string form;
  Format format = Format::text;
};

Exit report(const ClassicSolution& solution, Format format) {
  if (format == Format::text) {
    print_outcome(solution.nim_value, solution.winning_moves);
  } else {
    print_record(outcome_record(solution.nim_value, solution.winning_moves), format);
  }
  return Exit::done;
}

Exit report(const CanonicalForm& form, Format format, const Record& others = {}) {
  constexpr std::array names{"left", "right", "first", "second"};
  constexpr std::array sentences{"Left, whoever starts", "Right, whoever starts",
                                 "the first player", "the second player"};
  const auto winner = static_cast<std::size_t>(form.winner);
  if (format == Format::text) {
    print_item("Value", form.value);
    print_item("Winner", sentences[winner]);
    for (const RemovedOption& removed : form.removed) print_item("Removed", removed.explanation);
  } else {
    Record record{{"value", form.value}, {"winner", names[winner]}};
    record.insert(record.end(), others.begin(), others.end());
    print_record(record, format);
  }
  return Exit::done;
}

Exit run_rods(const Arguments& given) { return report(solve_rods(given.first), given.format); }

Exit run_wythoff(const Arguments& given) {
  return report(solve_wythoff(given.first, given.second), given.format);
}

Exit run_subtraction(const Arguments& given) {
  return report(solve_subtraction(given.amounts, given.first), given.format);
}

Exit run_domineering(const Arguments& given) {
  return report(solve_domineering(given.first, given.second), given.format);
}

Exit run_form(const Arguments& given) {
  const CanonicalForm form = reduce_form(given.form);
  std::vector<Record> records;
  records.reserve(form.removed.size());
  for (const RemovedOption& removed : form.removed) {
    records.push_back({{"within", removed.within},
                       {"side", removed.is_lefts ? "left" : "right"},
                       {"option", removed.option},
                       {"why", removed.is_reversible ? "reversible" : "dominated"},
                       {"by", removed.by},
                       {"replaced_by", removed.replaced_by}});
  }
  return report(form, given.format, {{"removed", records}});
}

}  // namespace

void add(Command program) {
  const Command classic = program.subcommand(
      "classic", "Games with published values, on the same solvers", "jenga classic wythoff 8 13");
  const auto add_classic = [&](const std::string& name, const std::string& summary,
                               const std::string& example, Exit (*run)(const Arguments&),
                               auto add_arguments) {
    const Command command =
        classic.subcommand(name, summary, fmt::format("jenga classic {} {}", name, example));
    Arguments& given = command.runs(run);
    add_arguments(command, given);
    add_json_and_csv(command, given.format);
  };
  add_classic("rods", "Remove three rods that form a triangle", "12", run_rods,
              [](Command command, Arguments& given) {
                command.required("N", "The rods have lengths 1 to N", into(given.first, 0));
              });
  add_classic("wythoff", "Take from one heap, or equally from both", "8 13", run_wythoff,
              [](Command command, Arguments& given) {
                command.required("A", "The first heap", into(given.first, 0));
                command.required("B", "The second heap", into(given.second, 0));
              });
  add_classic("subtraction", "Take one of a set of amounts", "1,3,4 20", run_subtraction,
              [](Command command, Arguments& given) {
                command.required(
                    "AMOUNTS", "Such as 1,3,4 or 1..3",
                    [&given](const std::string& text) { given.amounts = parse_ranges(text, 1); });
                command.required("HEAP", "Counters at the start", into(given.first, 0));
              });
  add_classic("domineering", "Left places vertical dominoes, and Right horizontal ones", "3 4",
              run_domineering, [](Command command, Arguments& given) {
                command.required("ROWS", "Of the board", into(given.first, 1));
                command.required("COLUMNS", "Of the board", into(given.second, 1));
              });
  add_classic("form", "Reduce a game to its canonical form", "'{0,-1|1}'", run_form,
              [](Command command, Arguments& given) {
                command.required(
                    "GAME",
                    "Options in braces, numbers, nimbers and sums; put -- before a leading minus",
                    into(given.form));
              });
}

}  // namespace jenga::tools::classic_command
