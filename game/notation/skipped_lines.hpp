#pragma once

#include <string>

#include "game/notation/layout.hpp"

// Which lines of a tower file are no levels. Skipping a mistyped level would give a wrong genus in
// silence, so a line that is in doubt is not skipped, and becomes an error.

namespace jenga {

bool is_comment(const Row& row, const Layout& layout);

/// Of a line above the top: a title, a header, a rule, or a row of gaps.
bool is_heading(const std::string& line, const Row& row, const Layout& layout);

}  // namespace jenga
