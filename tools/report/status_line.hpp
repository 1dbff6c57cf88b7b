#pragma once

#include <jenga/game/monitor.hpp>

namespace jenga::tools {

/// A Monitor's listener that shows how far a job is on stderr, once it has run for a second.
std::function<bool(const JobStatus&)> status_line();

}  // namespace jenga::tools
