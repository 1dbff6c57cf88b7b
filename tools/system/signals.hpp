#pragma once

namespace jenga::tools {

/// From now on, a signal that ends the program first removes its drafts, and a write to a closed
/// pipe or past a limit on size throws. Signals that are ignored already stay so.
void handle_signals();

}  // namespace jenga::tools
