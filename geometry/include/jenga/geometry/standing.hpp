#pragma once

#include <jenga/game/tower.hpp>
#include <jenga/geometry/certificate.hpp>

// Whether a tower stands, exactly. <jenga/geometry/certificate.hpp> states the model. Link
// jenga::statics.
//
// Each answer rests on a certificate that the checker has accepted; if it accepted none, they would
// throw CheckFailure. Most towers take time linear in their contacts, and the rest a linear
// programme. They throw LimitError for too many contacts, and much sooner if the tower needs the
// programme. Several threads may call them at once.

namespace jenga {

/// The verdict on any tower, legal or not, with its proof.
Certificate decide_standing(const Tower& tower);

/// Whether that verdict is `stands`. This is many times faster, since it keeps no certificate and
/// need not tell `borderline` from `falls`.
bool stands(const Tower& tower);

}  // namespace jenga
