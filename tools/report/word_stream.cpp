#include "tools/report/word_stream.hpp"

#include <jenga/game/notation.hpp>

#include "tools/system/console.hpp"

namespace jenga::tools {

bool print_words(Format format, std::optional<std::int64_t> most, TowerStream towers) {
  try {
    if (format == Format::csv) print("tower\n");
    std::int64_t printed = 0;
    for (; printed != most; ++printed) {
      const std::optional<Tower> tower = towers.next();
      if (!tower) break;
      const std::string word = to_string(*tower);
      if (format == Format::json) {
        print(to_json({{"tower", word}}));
      } else {
        print(word + '\n');
      }
    }
    flush_output();
    return printed == 0 && most != 0;
  } catch (const ClosedPipe&) {
    return false;
  }
}

}  // namespace jenga::tools
