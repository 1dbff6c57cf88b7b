#include "tests/support/shell.hpp"

namespace jenga::test {
namespace {

TEST_CASE("Bad input gets one line with the cause and the place, and exit 2") {
  const Shell shell;
  shell.output(
      R"(printf 'XXX\nXX\nXXX\n' > ragged.txt; printf 'OFF\n3 1 0\n' > short.off; mkdir folder)");
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "a command is required"},
           {"gnus", "unknown command 'gnus'"},
           {"classic", "a command is required"},
           {"genus XXX --bogus", "unknown option '--bogus'"},
           {"search --bogus", "'--bogus'"},
           {"search 3 4 5", "unexpected argument '5'"},
           {"stands 3 18", "give --paper N K or --start N K"},
           {"inspect - <<< X.X/XXX", "is a tower, not a mesh; `jenga genus`"},
           {"search 3 3 --by-move --json | jenga replay 3 3 -", "'moves' counts moves"},
           {"genus ragged.txt", "ragged.txt: line 2, column 3"},
           {"genus missing.txt", "cannot read missing.txt: No such file"},
           {"genus folder", "cannot read folder"},
           {"genus XXX/.../XXX", "column 5: this level is empty"},
           {"genus $'X\\nX'", "\\x0a"},
           {"genus", "give one tower"},
           {"genus XXX --start 3 3", "give one tower"},
           {"genus --paper 3 2", "k >= 3"},
           {"genus --paper 3", "--paper"},
           {"genus XXX --json --csv", "not both"},
           {"search 3 1", "K: must be at least 2"},
           {"search 3", "K is required"},
           {"search 3 4.5", "K: '4.5' is not a whole number"},
           {"search 3 4 --method fast", "--method: fast not in"},
           {"search 3 4 --shard 0/2", "exhaustive"},
           {"enumerate 3 4 --shard 2/2", "0 <= I < M"},
           {"verify --k 1..3", "--k: must be at least 2"},
           {"audit --locked 2", "'--locked'"},
           {"export XXX", "-o FILE"},
           {"export XXX -o t.xyz", "--format"},
           {"export XXX -o t.off --scale 1,2", "--scale"},
           {"export XXX -o no/t.off", "cannot write no/t.off"},
           {"inspect short.off", "short.off: line 2"},
           {"solve X.X/X.X", "not legal"},
           {"replay 3 3 ragged.txt", "ragged.txt: line 1"},
           {"classic form '{0|'", "column 4"},
           {"classic subtraction 0,1 5", "at least 1"}}) {
    shell.check_fails("jenga " + command, 2, cause);
  }
  shell.check_fails(R"(printf 'OFF 3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2' | jenga inspect -)", 1,
                    "edge 0-1 is in 1 face");
}

TEST_CASE("A job past a limit is refused, with no overflow on the way") {
  const Shell shell;
  for (const std::string command : {"genus --start 2147483647 2147483647",
                                    "genus --paper 46341 46341",
                                    "genus --paper 1000 1000",
                                    "search 2147483647 2",
                                    "search 1000 100000",
                                    "search 3 99999999999999999999",
                                    "search 3 18 --method play",
                                    "search 1000 500 --method exhaustive",
                                    "search 3 18 --method exhaustive --shard 0/2147483647",
                                    "verify --n 2..2147483647",
                                    "verify --n 2..1000 --k 2..1000",
                                    "count 100 100",
                                    "count 1000 500 --total",
                                    "random 1000 500",
                                    "enumerate 200 200 --genus 100000",
                                    "audit --n 2..300 --k 2..300",
                                    "export --paper 1000 1000 -o t.off",
                                    "export --start 1000 1000 -o t.html",
                                    "solve 2000 2",
                                    "classic rods 31",
                                    "classic wythoff 1001 1",
                                    "classic subtraction 1 2147483647",
                                    "classic domineering 65536 65536"}) {
    shell.check_fails("jenga " + command, 2, "past the limit of");
  }
  shell.check_fails("jenga search 3 18 --support axis --method exhaustive", 2,
                    "26,349,638,164,035,056,653 legal towers");
  CHECK_CONTAINS(shell.run("jenga count 100 100").err, "--total");
  CHECK_FALSE(contains(shell.run("jenga count 1000 500 --total").err, "--total"));
  shell.check_fails("jenga solve 999 3", 2, "30,000,000 positions times counters");
  CHECK(shell.output("ls -A").empty());
}

TEST_CASE("A failed write is exit 2, and leaves the old file as it was") {
  const Shell shell;
  shell.output("echo old > t.off; chmod 640 t.off; ln -s t.off link.off");
  shell.check_fails("ulimit -f 4; jenga export --paper 9 9 -o t.off", 2, "cannot write t.off");
  CHECK(shell.output("cat t.off; ls -A") == "old\nlink.off\nt.off\n");
  CHECK(shell.output("jenga export X -o link.off; head -n 1 t.off; ls -l t.off | cut -c 1-10") ==
        "OFF\n-rw-r-----\n");
  if (!std::filesystem::exists("/dev/full")) return;
  for (const std::string command :
       {"genus XXX", "enumerate 3 18", "verify", "export XXX -o - --format svg", "--help"}) {
    shell.check_fails("jenga " + command + " > /dev/full", 2, "No space left");
  }
}

TEST_CASE("An interrupted export leaves the old file, and no draft") {
  const Shell shell;
  CHECK(shell.output("set -m; echo old > t.off; jenga export --paper 101 300 -o t.off & "
                     "until ls .jenga-* > /dev/null || ! kill -0 $!; do :; done; kill -INT $!; "
                     "wait $!; echo $?; cat t.off; ls -A") == "130\nold\nt.off\n");
}

TEST_CASE("A closed pipe ends a command quietly") {
  const Shell shell;
  for (const auto& [command, exit] :
       std::vector<std::pair<std::string, int>>{{"enumerate 3 18", 0},
                                                {"random 3 18 --count 1000000000", 0},
                                                {"verify --n 2..300 --k 2..300", 141},
                                                {"export --paper 21 21 -o - --format obj", 141}}) {
    const Outcome outcome = shell.run("jenga " + command + " | head -n 2");
    CHECK(outcome.exit == exit);
    CHECK(lines_of(outcome.out).size() == 2);
    CHECK(outcome.err.empty());
  }
}

}  // namespace
}  // namespace jenga::test
