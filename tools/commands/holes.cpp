#include "tools/commands/commands.hpp"

namespace jenga::tools::holes_command {

void add(Command /*program*/) {}

}  // namespace jenga::tools::holes_command
