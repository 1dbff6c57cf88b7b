#include "tools/report/word_stream.hpp"

#include <jenga/game/notation.hpp>

#include "tools/system/console.hpp"

namespace jenga::tools {

void print_words(Format format, std::optional<std::int64_t> most,
                 const std::function<void(const TowerVisitor&)>& source) {
  std::int64_t printed = 0;
  const auto print_word = [&](const Tower& tower) {
    if (printed == most) return false;
    if (format == Format::json) {
      print(to_json({{"tower", to_string(tower)}}));
    } else {
      print(to_string(tower) + '\n');
    }
    return ++printed != most;
  };
  try {
    if (format == Format::csv) print("tower\n");
    source(print_word);
    flush_output();
  } catch (const ClosedPipe&) {
    return;
  }
}

}  // namespace jenga::tools
