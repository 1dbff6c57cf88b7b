#include "tests/support/shell.hpp"

namespace jenga::test {
namespace {

TEST_CASE("inspect reads every mesh that export writes, whatever the file is called") {
  const Shell shell;
  for (const std::string format : {"off", "obj", "ply", "stl"}) {
    const TableRow row = shell
                             .rows("jenga export --paper 5 4 -o t.txt --format " + format +
                                   " && jenga inspect t.txt --csv")
                             .at(0);
    CHECK(row["format"] == format);
    CHECK(row.number("genus") == 20);
    CHECK(row.number("boundary_loops") == 0);
    CHECK(row.number("genus_capped") == 20);
  }
}

TEST_CASE("inspect caps an open surface, and still exits 1") {
  const Outcome outcome =
      Shell().run("jenga export --paper 5 3 -o - --format obj | sed '$d' | jenga inspect - --json");
  CHECK(outcome.exit == 1);
  CHECK_CONTAINS(outcome.out, R"("genus":null)");
  CHECK_CONTAINS(outcome.out, R"("format":"obj","boundary_loops":1,"genus_capped":10})");
  CHECK_FALSE(contains(outcome.err, "--weld"));
}

TEST_CASE("inspect suggests a weld that works, and names what it leaves out") {
  const Shell shell;
  shell.output(R"(printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 1 1e-12\nf 1 2 3\nf 4 2 1\n' > t.obj)");
  shell.check_fails("jenga inspect t.obj", 1, "try --weld 1e-08");
  const Outcome welded =
      shell.run("echo 'l 1 2' >> t.obj; jenga inspect t.obj --weld 1e-08 --json");
  CHECK(welded.exit == 0);
  CHECK_CONTAINS(welded.out, R"("genus":0)");
  CHECK_CONTAINS(welded.err, "t.obj: 1 point or line is left out");
  CHECK_CONTAINS(welded.err, "t.obj: welding removed 1 vertex");
  for (const std::string distance : {"-1", "nan", "1,5", "1mm"})
    shell.check_fails("jenga inspect t.obj --weld=" + distance, 2, "is not a distance");
}

}  // namespace
}  // namespace jenga::test
