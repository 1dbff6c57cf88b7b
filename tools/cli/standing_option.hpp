#pragma once

#include "tools/cli/command.hpp"

namespace jenga::tools {

/// Adds `--standing`, and the way round the limits of statics.
void add_standing(Command command, bool& standing);

/// The way round the limits on visiting every position of real play.
void advise_on_real_positions(Command command, const std::string& way_round);

}  // namespace jenga::tools
