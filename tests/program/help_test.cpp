#include "tests/support/shell.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Each command's help ends with an example that works") {
  const Shell shell;
  for (const std::string command : {"",
                                    "genus",
                                    "search",
                                    "verify",
                                    "export",
                                    "enumerate",
                                    "count",
                                    "random",
                                    "replay",
                                    "holes",
                                    "stands",
                                    "audit",
                                    "inspect",
                                    "solve",
                                    "classic",
                                    "classic rods",
                                    "classic wythoff",
                                    "classic subtraction",
                                    "classic domineering",
                                    "classic form"}) {
    const std::string example =
        shell.output("jenga " + command + " --help | sed -n 's/^ *Example: //p'");
    CHECK_CONTAINS(example, "jenga " + command);
    shell.output(example);
  }
  CHECK(shell.output("jenga --version").starts_with("jenga 0."));
}

TEST_CASE("jenga help is --help") {
  const Shell shell;
  for (const std::string command : {"", "export", "classic rods"})
    CHECK(shell.output("jenga help " + command) == shell.output("jenga " + command + " --help"));
}

TEST_CASE("The help groups the commands, and the formula comes first") {
  CHECK(Shell().output("jenga --help | grep -A 1 -m 1 formula: | cut -c 1-8") ==
        "Check th\n  verify\n");
}

TEST_CASE("Bash completes commands, options and their values") {
  const Shell shell;
  const auto completed = [&](const std::string& words) {
    return shell.output(
        ". \"$SOURCE/tools/completion.bash\"; COMP_WORDS=(jenga " + words +
        "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _jenga; echo \"${COMPREPLY[*]}\"");
  };
  CHECK(completed("e") == "export enumerate\n");
  CHECK(completed("classic w") == "wythoff\n");
  CHECK(completed("search 3 4 --me") == "--method\n");
  CHECK(completed("export --ou") == "--output\n");
  CHECK(completed("search --method ''") == "dp exhaustive play\n");
}

}  // namespace
}  // namespace jenga::test
