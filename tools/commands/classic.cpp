#include <array>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/base/wording.hpp"
#include "game/classics/classics.hpp"
#include "game/classics/domineering.hpp"
#include "game/classics/form_notation.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/ranges.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/elapsed_line.hpp"
#include "tools/report/outcome.hpp"

namespace jenga::tools {
namespace {

struct Arguments {
  int first = 0;
  int second = 0;
  std::vector<int> amounts;
  std::string form;
  Format format = Format::text;
};

Exit solve_and_report(const std::function<ClassicSolution()>& solve, Format format) {
  const ClassicSolution solution = with_elapsed_line("solving", solve);
  if (format == Format::text) {
    print_outcome(solution.nim_value, solution.winning_moves);
  } else {
    print_record(outcome_record(solution.nim_value, solution.winning_moves), format);
  }
  return Exit::done;
}

Exit run_rods(const Arguments& given) {
  return solve_and_report([&] { return solve_rods(given.first); }, given.format);
}
Exit run_wythoff(const Arguments& given) {
  return solve_and_report([&] { return solve_wythoff(given.first, given.second); }, given.format);
}
Exit run_subtraction(const Arguments& given) {
  return solve_and_report([&] { return solve_subtraction(given.amounts, given.first); },
                          given.format);
}

Exit report(Forms& forms, Form game, Format format, const Record& others = {}) {
  constexpr std::array names{"left", "right", "first", "second"};
  constexpr std::array sentences{"Left, whoever starts", "Right, whoever starts",
                                 "the first player", "the second player"};
  const auto winner = static_cast<std::size_t>(forms.winner(game));
  if (format == Format::text) {
    print_item("Value", to_string(forms, game));
    print_item("Winner", sentences[winner]);
  } else {
    Record record{{"value", to_string(forms, game)}, {"winner", names[winner]}};
    record.insert(record.end(), others.begin(), others.end());
    print_record(record, format);
  }
  return Exit::done;
}

Exit run_domineering(const Arguments& given) {
  Forms forms;
  const Form value = with_elapsed_line(
      "solving", [&] { return domineering_value(forms, given.first, given.second); });
  return report(forms, value, given.format);
}

Exit run_form(const Arguments& given) {
  Forms forms;
  const ParsedForm parsed =
      with_elapsed_line("reducing", [&] { return parse_form(forms, given.form); });
  std::vector<Record> records;
  std::vector<std::string> sentences;
  std::int64_t characters = 0;
  for (const auto& [within, removal] : parsed.removals) {
    const std::string option = to_string(forms, removal.option);
    const std::string reason = to_string(forms, removal.reason);
    std::vector<std::string> replacements;
    replacements.reserve(removal.replacements.size());
    for (const Form replacement : removal.replacements)
      replacements.push_back(to_string(forms, replacement));
    records.push_back({{"within", std::string(within)},
                       {"side", removal.player == left_player ? "left" : "right"},
                       {"option", option},
                       {"why", removal.is_reversible ? "reversible" : "dominated"},
                       {"by", reason},
                       {"replaced_by", replacements}});
    const std::string why =
        !removal.is_reversible ? "dominated by " + reason
        : replacements.empty()
            ? fmt::format("reversible through {}, which leaves nothing in its place", reason)
            : fmt::format("reversible through {}, and replaced by {}", reason,
                          fmt::join(replacements, ","));
    sentences.push_back(fmt::format("{}'s {} in {}: {}",
                                    removal.player == left_player ? "Left" : "Right", option,
                                    in_quotes(within), why));
    characters += std::ssize(within) + std::ssize(sentences.back());
    limits::explanation_characters.check(characters);
  }
  report(forms, parsed.value, given.format, {{"removed", records}});
  if (given.format == Format::text) {
    for (const std::string& sentence : sentences) print_item("Removed", sentence);
  }
  return Exit::done;
}

}  // namespace

void add_classic(Command program) {
  const Command classic = program.subcommand(
      "classic", "Games with published values, on the same solvers", "jenga classic wythoff 8 13");
  const auto add = [&](const std::string& name, const std::string& summary,
                       const std::string& example, Exit (*run)(const Arguments&),
                       auto add_arguments) {
    const Command command =
        classic.subcommand(name, summary, fmt::format("jenga classic {} {}", name, example));
    Arguments& given = command.runs(run);
    add_arguments(command, given);
    add_json_and_csv(command, given.format);
  };
  add("rods", "Remove three rods that form a triangle", "12", run_rods,
      [](Command command, Arguments& given) {
        command.required("N", "The rods have lengths 1 to N", into(given.first, 0));
      });
  add("wythoff", "Take from one heap, or equally from both", "8 13", run_wythoff,
      [](Command command, Arguments& given) {
        command.required("A", "The first heap", into(given.first, 0));
        command.required("B", "The second heap", into(given.second, 0));
      });
  add("subtraction", "Take one of a set of amounts", "1,3,4 20", run_subtraction,
      [](Command command, Arguments& given) {
        command.required("AMOUNTS", "Such as 1,3,4 or 1..3", [&given](const std::string& text) {
          given.amounts = parse_ranges(text, 1);
        });
        command.required("HEAP", "Counters at the start", into(given.first, 0));
      });
  add("domineering", "Left places vertical dominoes, and Right horizontal ones", "3 4",
      run_domineering, [](Command command, Arguments& given) {
        command.required("ROWS", "Of the board", into(given.first, 1));
        command.required("COLUMNS", "Of the board", into(given.second, 1));
      });
  add("form", "Reduce a game to its canonical form", "'{0,-1|1}'", run_form,
      [](Command command, Arguments& given) {
        command.required(
            "GAME", "Options in braces, numbers, nimbers and sums; put -- before a leading minus",
            into(given.form));
      });
}

}  // namespace jenga::tools
