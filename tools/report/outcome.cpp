#include "tools/report/outcome.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/base/wording.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {
namespace {

const char* winner(int nim_value) { return nim_value == 0 ? "second" : "first"; }

}  // namespace

Record outcome_record(int nim_value, const std::vector<std::string>& winning_moves) {
  return {
      {"nim_value", nim_value}, {"winner", winner(nim_value)}, {"winning_moves", winning_moves}};
}

void print_outcome(int nim_value, const std::vector<std::string>& winning_moves) {
  constexpr std::size_t most_shown = 200;
  constexpr std::size_t longest_line = 60;
  print_item("Nim-value", std::to_string(nim_value));
  print_item("Winner", fmt::format("the {} player{}", winner(nim_value),
                                   nim_value == 0 ? ""
                                                  : ", with " + counted(std::ssize(winning_moves),
                                                                        "winning move")));
  const std::size_t shown =
      std::min(winning_moves.size(), output_is_terminal() ? most_shown : SIZE_MAX);
  for (std::size_t next = 0; next < shown;) {
    const char* label = next == 0 ? "Moves" : "";
    std::string line = winning_moves[next++];
    while (next < shown && line.size() < longest_line) line += ' ' + winning_moves[next++];
    print_item(label, line);
  }
  if (shown < winning_moves.size()) print_item("", "and more, which a file or a pipe gets");
}

}  // namespace jenga::tools
