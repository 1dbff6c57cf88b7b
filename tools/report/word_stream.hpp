#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include <jenga/game/enumerate.hpp>

#include "tools/report/report.hpp"

namespace jenga::tools {

/// Prints the towers that `source` visits, up to `most`, one word a line. A reader that leaves has
/// had all that it wanted, so a closed pipe is an ordinary end.
void print_words(Format format, std::optional<std::int64_t> most,
                 const std::function<void(const TowerVisitor&)>& source);

}  // namespace jenga::tools
