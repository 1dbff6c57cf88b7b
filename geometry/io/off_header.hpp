#pragma once

#include <optional>
#include <string_view>

#include "geometry/io/text_scanner.hpp"

namespace jenga {

/// All that comes before the counts of an OFF file.
struct OffHeader {
  TextScanner body;
  bool has_keyword = false;
  bool has_other_dimensions = false;  ///< The keyword is `4OFF` or `nOFF`.
  bool is_binary = false;
  int extra_numbers = 0;  ///< How many follow each vertex, by the prefixes of `[ST][C][N]OFF`.
  int open_braces = 0;    ///< Geomview may wrap an object in braces.
};

/// Gives nothing if the text does not open like OFF.
std::optional<OffHeader> read_off_header(std::string_view text);

/// The body without the braces that close round it. Throws InputError if some are missing, or if
/// another object follows.
TextScanner unwrapped_body(const OffHeader& header);

}  // namespace jenga
