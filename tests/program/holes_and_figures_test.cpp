#include <fmt/format.h>

#include "tests/support/shell.hpp"

namespace jenga::test {
namespace {

TEST_CASE("holes gives a row for each hole, and sums them") {
  const Shell shell;
  const std::string command = "jenga holes \"$SOURCE/data/towers/real-game-48.txt\"";
  CHECK(lines_of(shell.output(command)).back() == "24 windows + 24 shafts = 48");
  CHECK(shell.output(command + " --csv | grep -c ^shaft") == "24\n");
  CHECK(shell.output(command + " --json | grep -c '\"kind\":\"window\"'") == "24\n");
  CHECK(shell.rows(command + " --by-level --csv").size() == 27);
  CHECK(shell.output("jenga holes XXX/X.X/XXX --json") ==
        R"({"kind":"window","level":2,"loop":[[2.5,0.5,2.5],[2.5,0.5,0.5],[0.5,0.5,0.5],)"
        R"([0.5,0.5,2.5]],"gap":[2,2],"gap_above":null})"
        "\n");
  CHECK(shell.output("jenga holes X.X --csv") == "kind,level,loop,gap,gap_above\n");
  CHECK(shell.run("jenga holes --paper 1001 100 --csv | head -n 3 | wc -l | tr -d ' '").out ==
        "3\n");
}

TEST_CASE("export refuses a figure's options where they mean nothing, and keeps the old file") {
  const Shell shell;
  for (const std::string option : {"--holes", "--floor 1", "--view 0,0", "--bare"}) {
    shell.check_fails("jenga export XXX -o t.off " + option, 2,
                      option.substr(0, option.find(' ')) + " is for svg");
  }
  shell.check_fails("jenga export XXX -o t.html --bare", 2, "--bare is for svg, not html");
  shell.output("echo kept >t.svg");
  for (const char* view : {"30", "30,", "30,20,10", "a,b", "30°,20°", "1e999,0", "+-1,0"})
    shell.check_fails(fmt::format("jenga export XXX -o t.svg --view {}", view), 2, "AZIMUTH,");
  shell.check_fails("jenga export XXX -o t.svg --view 0,91", 2, "from -90 to 90");
  shell.check_fails("jenga export XXX -o t.svg --floor 2", 2, "from 0 to 1");
  shell.check_fails("jenga export XXX -o t.svg --floor 1 --view 0,0", 2, "no other view");
  CHECK(shell.output("ls; cat t.svg") == "t.svg\nkept\n");
}

TEST_CASE("export reads a view with signs, spaces and whole turns") {
  const Shell shell;
  const auto drawing = [&](const std::string& view) {
    return shell.output("jenga export --paper 3 3 --format svg -o - " + view);
  };
  CHECK(drawing("--view -30,-20") == drawing("--view '+330, -2e1'"));
  CHECK(drawing("--view -30,-20") != drawing("--view -30,20"));
  CHECK(drawing("--view 23,15.7") == drawing(""));
}

}  // namespace
}  // namespace jenga::test
