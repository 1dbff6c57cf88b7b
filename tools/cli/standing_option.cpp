#include "tools/cli/standing_option.hpp"

namespace jenga::tools {

void add_standing(Command command, bool& standing) {
  command.flag("--standing", "The tower must stand after every lift and every placing", standing);
  const std::string way_round = "leave out --standing";
  command.advise("contacts", way_round);
  command.advise("game_contacts", way_round);
  command.advise("programme_contacts", way_round);
  command.advise("programme_blocks", way_round);
}

void advise_on_real_positions(Command command, const std::string& way_round) {
  command.advise("real_positions", way_round);
  command.advise("filtered_width", way_round);
  command.advise("filtered_towers", way_round);
  command.advise("filtered_layer", way_round);
  command.advise("filtered_slots", way_round);
}

}  // namespace jenga::tools
