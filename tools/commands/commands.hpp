#pragma once

#include "tools/cli/command.hpp"

// Each is defined in the file of its name, and adds its command to the program.

namespace jenga::tools {

// clang-format off
namespace genus_command { void add(Command program); }
namespace search_command { void add(Command program); }
namespace verify_command { void add(Command program); }
namespace export_command { void add(Command program); }
namespace holes_command { void add(Command program); }
namespace stands_command { void add(Command program); }
namespace enumerate_command { void add(Command program); }
namespace count_command { void add(Command program); }
namespace random_command { void add(Command program); }
namespace replay_command { void add(Command program); }
namespace audit_command { void add(Command program); }
namespace inspect_command { void add(Command program); }
namespace solve_command { void add(Command program); }
namespace classic_command { void add(Command program); }
// clang-format on

}  // namespace jenga::tools
