#pragma once

namespace jenga::tools {

/// Runs the command that the arguments name, reports any failure, and returns the exit code.
int program_main(int argc, char** argv);

}  // namespace jenga::tools
