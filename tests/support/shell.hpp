#pragma once

#include <filesystem>
#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/tables.hpp"

namespace jenga::test {

struct Outcome {
  int exit = -1;
  std::string out;
  std::string err;
};

/// Runs bash in an empty folder of its own, with the built `jenga` on the path and pipefail set.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  Outcome run(const std::string& script) const;

  /// The output of a script that must succeed.
  std::string output(const std::string& script) const;
  std::vector<TableRow> rows(const std::string& script) const { return parse_csv(output(script)); }

  /// Checks that the JSON object that the script prints has these fields, which are written as in
  /// JSON but without the braces. It may have others, and in any order.
  void check_fields(const std::string& script, const std::string& fields) const;

  /// Checks that the script fails with this exit code and one line, which contains the cause.
  void check_fails(const std::string& script, int exit, const std::string& cause) const;

 private:
  std::filesystem::path root_;
};

}  // namespace jenga::test
