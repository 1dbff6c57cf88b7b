#include <algorithm>

#include "tests/support/shell.hpp"

namespace jenga::test {
namespace {

/// A later release may add fields to the end of a JSON object or a CSV row, and do nothing else.
bool keeps(std::string_view released, const std::string& now) {
  if (now == released) return true;
  if (released.starts_with('{')) released.remove_suffix(1);
  return now.starts_with(std::string(released) + ',');
}

TEST_CASE("A line that loses, moves or changes a field does not pass as the released one") {
  CHECK(keeps(R"({"a":1})", R"({"a":1,"b":2})"));
  CHECK(keeps("1,2", "1,2,3"));
  CHECK_FALSE(keeps(R"({"a":1})", R"({"a":12})"));
  CHECK_FALSE(keeps("1,2", "1,3,2"));
  CHECK_FALSE(keeps("1,2", "1"));
}

TEST_CASE("The commands of each release keep their fields, seeds, files and exit codes") {
  const std::string folder = std::string("tests/release/") + GENERATE("0.1.0", "0.2.0");
  const Shell shell;
  shell.output("cp \"$SOURCE\"/" + folder + "/* .");
  std::string command;
  std::vector<std::string> released;
  int commands = 0;
  for (const std::string& line : lines_of(read_file(source_path(folder + "/commands.txt")))) {
    if (line.starts_with("$ ")) {
      command = line.substr(2);
      released.clear();
    } else if (!line.starts_with("exit ")) {
      released.push_back(line);
    } else {
      const Outcome outcome = shell.run("export LC_ALL=C; " + command);
      const std::vector<std::string> now = lines_of(outcome.out);
      INFO(command << '\n' << outcome.out << outcome.err);
      CHECK("exit " + std::to_string(outcome.exit) == line);
      CHECK(std::ranges::equal(released, now, keeps));
      ++commands;
    }
  }
  CHECK(commands > 50);
}

}  // namespace
}  // namespace jenga::test
