#pragma once

// Every command uses these.
#include <fmt/format.h>

#include "game/base/wording.hpp"
#include "tools/cli/options.hpp"
#include "tools/report/text.hpp"
#include "tools/system/console.hpp"

// Each is defined in the file of its name. It gives the command its options and its action.

namespace jenga::tools {

// clang-format off
namespace verify_command { void declare(CLI::App& command); }
namespace search_command { void declare(CLI::App& command); }
namespace audit_command { void declare(CLI::App& command); }
namespace genus_command { void declare(CLI::App& command); }
namespace holes_command { void declare(CLI::App& command); }
namespace stands_command { void declare(CLI::App& command); }
namespace export_command { void declare(CLI::App& command); }
namespace inspect_command { void declare(CLI::App& command); }
namespace count_command { void declare(CLI::App& command); }
namespace enumerate_command { void declare(CLI::App& command); }
namespace random_command { void declare(CLI::App& command); }
namespace replay_command { void declare(CLI::App& command); }
namespace solve_command { void declare(CLI::App& command); }
namespace classic_command { void declare(CLI::App& command); }
// clang-format on

}  // namespace jenga::tools
