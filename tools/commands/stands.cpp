#include "tools/commands/commands.hpp"

namespace jenga::tools::stands_command {

void add(Command /*program*/) {}

}  // namespace jenga::tools::stands_command
