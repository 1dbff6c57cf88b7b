#pragma once

// Every command uses these.
#include <fmt/format.h>

#include "game/base/wording.hpp"
#include "tools/cli/options.hpp"
#include "tools/report/text.hpp"
#include "tools/system/console.hpp"

// Each is defined in the file of its name. It adds its command to the program, and returns it.

namespace jenga::tools {

// clang-format off
namespace verify_command { CLI::App& add(CLI::App& program); }
namespace search_command { CLI::App& add(CLI::App& program); }
namespace audit_command { CLI::App& add(CLI::App& program); }
namespace genus_command { CLI::App& add(CLI::App& program); }
namespace holes_command { CLI::App& add(CLI::App& program); }
namespace stands_command { CLI::App& add(CLI::App& program); }
namespace export_command { CLI::App& add(CLI::App& program); }
namespace inspect_command { CLI::App& add(CLI::App& program); }
namespace count_command { CLI::App& add(CLI::App& program); }
namespace enumerate_command { CLI::App& add(CLI::App& program); }
namespace random_command { CLI::App& add(CLI::App& program); }
namespace replay_command { CLI::App& add(CLI::App& program); }
namespace solve_command { CLI::App& add(CLI::App& program); }
namespace classic_command { CLI::App& add(CLI::App& program); }
// clang-format on

}  // namespace jenga::tools
