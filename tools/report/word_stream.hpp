#pragma once

#include <cstdint>
#include <optional>

#include <jenga/game/tower_stream.hpp>

#include "tools/report/report.hpp"

namespace jenga::tools {

/// Prints up to `most` of the towers, one word a line, and returns whether the stream turned out to
/// be empty. A reader that leaves has had all that it wanted, so a closed pipe is an ordinary end.
bool print_words(Format format, std::optional<std::int64_t> most, TowerStream towers);

}  // namespace jenga::tools
