#include <algorithm>
#include <regex>
#include <set>
#include <span>

#include <fmt/format.h>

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

TEST_CASE("The table of limits states each limit in the code, and advice names only those") {
  const std::string page = read_file(source_path("docs/limits.md"));
  std::string code;
  for (const char* folder : {"game", "geometry", "tools"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
      if (entry.path().extension().string().ends_with("pp")) code += read_file(entry.path());
    }
  }
  const auto each_match = [&](const char* opening, const std::regex& pattern, auto visit) {
    for (auto at = code.find(opening); at != std::string::npos; at = code.find(opening, at + 1)) {
      const std::string text = code.substr(at, 300);
      std::smatch match;
      REQUIRE(std::regex_search(text, match, pattern, std::regex_constants::match_continuous));
      visit(match);
    }
  };
  std::set<std::string> names;
  each_match("constexpr Limit ", std::regex(R"re(.* (\w+)\{\s*"(\w+)",\s*([\d']+),\s*"([^"]+)")re"),
             [&](const std::smatch& limit) {
               std::string most = limit[3];
               std::ranges::replace(most, '\'', ',');
               CHECK(limit.str(1) == limit.str(2));
               CHECK(names.insert(limit[2]).second);
               const std::string cells =
                   fmt::format("| {} | {} | `{}` |", most, limit.str(4), limit.str(2));
               CAPTURE(cells);
               CHECK(contains(page, cells));
             });
  const std::regex row(R"(\| [\d,]+ \|.*\| `\w+` \|)");
  CHECK(std::ssize(names) == std::ranges::count_if(lines_of(page), [&](const std::string& line) {
          return std::regex_search(line, row);
        }));
  each_match(".advise(", std::regex(R"re(.advise\(\s*"(\w+)")re"),
             [&](const std::smatch& advice) { CHECK(names.count(advice[1]) == 1); });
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
