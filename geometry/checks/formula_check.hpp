#pragma once

#include <cstdint>

#include <jenga/geometry/search.hpp>

namespace jenga {

/// Throws CheckFailure if a search with these options could not find this genus, were the formula
/// right.
void hold_to_formula(const Game& game, const SearchOptions& options, std::int64_t genus);

}  // namespace jenga
