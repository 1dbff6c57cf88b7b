#include <span>

#include "game/base/limit.hpp"
#include "game/base/wording.hpp"
#include "tests/support/shell.hpp"

namespace jenga::test {
namespace {

struct Example {
  std::string command;
  std::vector<std::string> output;
};

/// In a `console` block, a line that starts with `$ ` is a command, and the rest is its output.
std::vector<Example> examples_in(const std::filesystem::path& page) {
  std::vector<Example> examples;
  bool is_inside = false;
  for (const std::string& line : lines_of(read_file(page))) {
    if (line.starts_with("```")) {
      is_inside = line == "```console";
    } else if (is_inside && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), {}});
    } else if (is_inside) {
      examples.back().output.push_back(line);
    }
  }
  return examples;
}

/// A line of `[...]` stands for any lines.
bool matches(std::span<const std::string> shown, std::span<const std::string> real) {
  if (shown.empty()) return real.empty();
  if (shown[0] == "[...]")
    return matches(shown.subspan(1), real) || (!real.empty() && matches(shown, real.subspan(1)));
  return !real.empty() && shown[0] == real[0] && matches(shown.subspan(1), real.subspan(1));
}

std::size_t check_examples(const std::filesystem::path& page) {
  const Shell shell;
  shell.output("ln -s \"$SOURCE/data\" data");
  const std::vector<Example> examples = examples_in(page);
  for (const Example& example : examples) {
    const std::string real = shell.run("exec 2>&1; " + example.command).out;
    INFO(page.string() << ": " << example.command << '\n' << real);
    CHECK(matches(example.output, lines_of(real)));
  }
  return examples.size();
}

TEST_CASE("The examples in the README and the manual print what they show") {
  CHECK(check_examples(source_path("README.md")) >= 3);
  for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") check_examples(entry.path());
  }
}

TEST_CASE("The table of limits states each limit in the code") {
  const std::string page = read_file(source_path("docs/limits.md"));
  for (const Limit& limit : limits::all) {
    const std::string cells =
        "| " + with_commas(limit.most) + " | " + std::string(limit.what) + " |";
    CAPTURE(cells);
    CHECK(contains(page, cells));
  }
}

TEST_CASE("The generated data is current, and the samples have their stated genus") {
  const Shell shell;
  CHECK(shell.output("bash \"$SOURCE/data/regenerate.sh\" && for file in *; do cmp \"$file\" "
                     "\"$SOURCE/data/$file\" || exit; done; ls | wc -l") != "0\n");
  for (const auto& [file, genus] :
       {std::pair{"ring.txt", 1}, {"real-game-48.txt", 48}, {"spreadsheet.csv", 10}}) {
    CHECK(shell.rows(std::string("jenga genus --csv \"$SOURCE\"/data/towers/") + file)
              .at(0)
              .number("genus") == genus);
  }
}

}  // namespace
}  // namespace jenga::test
