#pragma once

#include "tools/cli/command.hpp"

// Each is defined in the file of its name, and adds its command to the program.

namespace jenga::tools {

void add_genus(Command program);
void add_search(Command program);
void add_verify(Command program);
void add_export(Command program);
void add_enumerate(Command program);
void add_count(Command program);
void add_random(Command program);
void add_replay(Command program);
void add_audit(Command program);
void add_inspect(Command program);
void add_solve(Command program);
void add_classic(Command program);

}  // namespace jenga::tools
