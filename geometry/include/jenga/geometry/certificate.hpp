#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <jenga/game/count.hpp>
#include <jenga/game/tower.hpp>

// Proofs that a tower stands or does not, and their checker. Link jenga::statics.
//
// Blocks are rigid, weigh 1 and have no friction, and level 1 lies still on the ground. Two blocks
// of neighbouring levels meet in a unit square, their contact, and the lower one pushes the upper
// one straight up at its four corners. The coordinates are those of <jenga/game/tower.hpp>.

namespace jenga {

enum class Verdict {
  stands,      ///< Forces that are all above 0 hold every block still.
  borderline,  ///< Forces that are all at least 0 do, but none that are all above.
  falls,       ///< No forces that are all at least 0 do.
};

/// `stands`, `borderline` or `falls`.
const char* verdict_name(Verdict verdict);

/// The forces on the block in `slot` of `level` from the one in slot `below` of the level under it.
struct ContactForces {
  int level = 0;
  int slot = 0;
  int below = 0;
  /// These are numerators, at (low x, low y), (high x, low y), (low x, high y), (high x, high y).
  std::array<BigInt, 4> corners = {};
};

/// The block's upward speed at (x, y) is rise + tilt_x x + tilt_y y. Any multiple of a motion
/// proves the same, so whole numbers are enough.
struct BlockMotion {
  int level = 0;
  int slot = 0;
  BigInt rise = 0;
  BigInt tilt_x = 0;
  BigInt tilt_y = 0;
};

struct Certificate {
  Verdict verdict = Verdict::stands;
  /// Unless the tower falls, this has every contact, ordered by level, slot and the slot below.
  std::vector<ContactForces> forces = {};
  BigInt denominator = 1;  ///< Every force is its numerator over this.
  /// Unless the tower stands, this has the blocks that move, ordered by level and slot. The motion
  /// opens some corner and closes none. The sum of the heights of the blocks' centres goes down if
  /// the tower falls, and stays the same if it is borderline.
  std::vector<BlockMotion> motion = {};
};

/// Why the certificate does not prove its verdict for this tower; nothing if it does. Any
/// certificate may be passed. The check uses only whole numbers, shares no code with the solver,
/// and is linear in the number of contacts.
std::optional<std::string> why_unproved(const Tower& tower, const Certificate& certificate);

/// The fraction in lowest terms, such as `3/4` or `-2`. Throws InputError unless the denominator is
/// above 0.
std::string fraction_text(const BigInt& numerator, const BigInt& denominator);

}  // namespace jenga
