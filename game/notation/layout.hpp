#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "game/notation/row.hpp"

namespace jenga::notation {

struct NumberedLine {
  std::int64_t number = 0;
  std::string text;
  bool is_field = false;  ///< Whether the text is the field `tower` of a record.
};

/// What the rows of a tower file that have no fault have in common.
struct Layout {
  int width = 0;  ///< It is 0 if there is no such row.
  int left_margin = 0;
  int right_margin = 0;
  bool has_row_numbers = false;
  bool has_hash_blocks = false;
  bool has_digit_blocks = false;
  bool has_empty_outer_slot = false;  ///< Whether a column that might be a margin counts as a slot.

  /// The line's row, without its number and its margins.
  Row scan(std::string_view line) const;
};

Layout find_layout(std::span<const NumberedLine> lines);

}  // namespace jenga::notation
