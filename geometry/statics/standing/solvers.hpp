#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/statics/standing/checker.hpp"

// The two ways to find forces: directly, in forces.cpp, and by linear programming.

namespace jenga::statics {

std::int64_t count_contacts(const Tower& tower);

/// Every contact in the order of a certificate, with no forces yet.
std::vector<SmallContact> list_contacts(const Tower& tower);

/// The greatest denominator with which no sum overflows. It is a power of 2.
std::int64_t finest_denominator(const Tower& tower);

/// Spreads each block's load over its contacts, and goes back a few levels where that fails. That
/// settles nearly every tower that stands, in time linear in the contacts. The forces are all above
/// 0, in whole multiples of 1/denominator, which must be even. Floating point proposes them, and
/// the rounding is mended from the top down. Returns nothing if that fails, which proves nothing.
std::optional<SmallForces> spread_loads(const Tower& tower, std::int64_t denominator);

enum class Arithmetic {
  rough_first,  ///< Floating point goes first, and fractions take over only if it fails.
  exact,        ///< Fractions are used throughout. Tests ask for this, since little else needs it.
};

/// Decides a tower of two or more levels by linear programming. The checker has accepted what it
/// returns. Throws LimitError if the programme is too large.
Certificate decide_by_programme(const Tower& tower,
                                Arithmetic arithmetic = Arithmetic::rough_first);

}  // namespace jenga::statics
