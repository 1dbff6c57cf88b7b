#pragma once

#include <span>
#include <string>

#include <jenga/geometry/verify.hpp>

namespace jenga::tools {

/// The greatest genus that the search found, with a column for each n and a row for each k. A game
/// that failed is marked `!`, and explained under the table. One that is not given shows as `-`.
std::string genus_grid(const Grid& grid, std::span<const VerifiedGame> games);

}  // namespace jenga::tools
