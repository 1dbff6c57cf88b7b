#pragma once

#include <string>
#include <vector>

#include "tools/report/report.hpp"

// Who wins an impartial game, as `solve` and `classic` both report it.

namespace jenga::tools {

Record outcome_record(int nim_value, const std::vector<std::string>& winning_moves);
void print_outcome(int nim_value, const std::vector<std::string>& winning_moves);

}  // namespace jenga::tools
