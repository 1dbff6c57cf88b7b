#pragma once

#include <string>
#include <vector>

#include "game/notation/row.hpp"

namespace jenga {

/// What the clean rows of a tower file have in common.
struct Layout {
  int width = 0;  ///< 0 if there is no clean row.
  int left_margin = 0;
  int right_margin = 0;
  bool has_hash_blocks = false;
};

Layout find_layout(const std::vector<std::string>& lines);

void trim_margins(Row& row, const Layout& layout);

}  // namespace jenga
