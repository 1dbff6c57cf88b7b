#include <array>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "tests/support/shell.hpp"

namespace jenga::test {
namespace {

TEST_CASE("A path that names an open descriptor is written through it") {
  const Shell shell;
  const std::string mesh = shell.output("ln -s /dev/stdout link; jenga export X -o - --format off");
  for (const std::string way : {"/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/7 7>> log",
                                "link >> log", "log >> log"}) {
    CAPTURE(way);
    CHECK(shell.output("echo old > log; jenga export X --format off -o " + way + "; cat log") ==
          "old\n" + mesh);
  }
  CHECK(shell.output("jenga search 3 3 --save-moves /dev/stdout > f; cat f") ==
        shell.output("jenga search 3 3; jenga search 3 3 --save-moves -"));
  shell.check_fails("echo old > log; jenga export X --format off -o /dev/stdin < log", 2,
                    "cannot write");
  CHECK(shell.output("cat log") == "old\n");
}

TEST_CASE("A loop of links is refused, and a hard link keeps the old contents") {
  const Shell shell;
  shell.check_fails("ln -s a.off b.off; ln -s b.off a.off; jenga export X -o a.off", 2,
                    "symbolic links");
  CHECK(shell.output("readlink a.off b.off") == "b.off\na.off\n");
  CHECK(shell.output("echo old > t.off; ln t.off u.off; jenga export X -o t.off; cat u.off") ==
        "old\n");
}

TEST_CASE("A file keeps its owner, and a folder that takes no draft is named as the cause") {
  const Shell shell;
  const bool is_root = ::geteuid() == 0;
  if (is_root && shell.run("setpriv --reuid 1234 true").exit != 0) return;
  // Permissions do not bind root, so it runs a copy of the program as someone else.
  shell.output("chmod 755 .. .; cp \"$(command -v jenga)\" .");
  const std::string jenga =
      is_root ? "setpriv --reuid 1234 --regid 1234 --clear-groups ./jenga" : "./jenga";
  shell.check_fails("mkdir shut; echo old > shut/t.off; chmod 666 shut/t.off; chmod 555 shut; " +
                        jenga + " export X -o shut/t.off",
                    2, "its folder must take a new file");
  CHECK(shell.output("chmod 777 shut; cat shut/t.off") == "old\n");
  if (!is_root) return;
  for (const std::string& writer : {std::string("jenga"), jenga}) {
    CHECK(shell.output("echo old > shut/t.off; chown 77:88 shut/t.off; " + writer +
                       " export X -o shut/t.off; stat -c '%u %g %a' shut/t.off; "
                       "head -n 1 shut/t.off; ls -A shut") == "77 88 666\nOFF\nt.off\n");
  }
}

TEST_CASE("SIGQUIT leaves the old file, and no draft") {
  const Shell shell;
  CHECK(
      shell.output("set -m; ulimit -c 0; echo old > t.off; jenga export --paper 101 300 -o t.off & "
                   "until ls .jenga-* > /dev/null || ! kill -0 $!; do :; done; kill -QUIT $!; "
                   "wait $!; echo $?; cat t.off; ls -A") == "131\nold\nt.off\n");
}

TEST_CASE("A non-blocking pipe is written and read to its end") {
  std::array<int, 2> ends{};
  REQUIRE(::pipe(ends.data()) == 0);
  for (const int end : ends) REQUIRE(::fcntl(end, F_SETFL, O_NONBLOCK) == 0);
  // The reader starts late, so the pipe fills. The last line comes late, so the pipe runs dry.
  const Outcome outcome = Shell().run(fmt::format(
      "(timeout 60 jenga random 3 18 --count 2000 && sleep 0.7 && echo X/X; printf '\\0') >&{} & "
      "sleep 0.5; timeout 60 jenga genus --each - --quick --json <&{} | wc -l",
      ends[1], ends[0]));
  for (const int end : ends) ::close(end);
  CHECK(std::stoi(outcome.out) == 2001);
}

TEST_CASE("The program reads the towers that it prints") {
  const Shell shell;
  for (const std::string command :
       {"genus --paper 5 3", "genus --paper 5 3 --by-floor --without-top", "genus X", "search 3 18",
        "search 1 2", "solve X../XXX/X.X/XXX", "random 3 5 --seed 1", "enumerate 3 3 --limit 1",
        "genus --each <(echo XX/X.)", "replay 3 4 <(echo 2:2:1)"}) {
    const std::string word =
        shell.output("jenga " + command + R"( --json | grep -o '"tower":"[^"]*' | cut -c 10-)");
    for (const std::string format : {"", " --json", " --csv"}) {
      if (contains(command, "--by-floor") && format == " --csv") continue;
      for (const std::string reader : {"-", "--each -"}) {
        const Outcome outcome = shell.run(
            fmt::format("jenga {}{} | jenga genus {} --quick --csv | tail -n +2 | cut -d, -f1",
                        command, format, reader));
        CAPTURE(command, format, reader);
        CHECK(outcome.out + outcome.err == word);
      }
    }
  }
  CHECK_CONTAINS(shell.output("jenga search 3 18 | jenga export - -o best.svg; cat best.svg"),
                 "<svg");
  for (const std::string several :
       {"jenga enumerate 3 3 --genus 2", "jenga enumerate 3 3 --genus 2 --json",
        "echo 2:2:1 1:2:3 3:2:2 | jenga replay 3 4 - --csv",
        "echo 2:2:1 1:2:3 3:2:2 | jenga replay 3 4 -",
        "(jenga search 3 3; jenga genus XX/XX; jenga search 3 4)"}) {
    shell.check_fails(several + " > many; jenga genus many", 2, "a second tower");
    CHECK(shell.rows("jenga genus --each many --csv").size() == 3);
  }
}

TEST_CASE("The program reads the moves that it prints") {
  const Shell shell;
  const std::string rows = shell.output("jenga search 5 3 --save-moves - | jenga replay 5 3 -");
  for (const std::string format : {"", " --json", " --csv"}) {
    for (const std::string source : {"jenga search 5 3", "jenga search 5 3 | jenga replay 5 3 -"}) {
      const Outcome outcome = shell.run(source + format + " | jenga replay 5 3 -");
      CHECK(outcome.out + outcome.err == rows);
    }
    CHECK(shell.output("jenga search 1 2" + format + " | jenga replay 1 2 - --json 2>&1").empty());
    shell.check_fails("jenga solve X../XXX/X.X/XXX" + format + " | jenga replay 3 3 -", 2, "move");
    shell.check_fails("jenga search 3 3 --support axis" + format + " | jenga replay 3 4 -", 0,
                      "the moves are for the game (3,3), support axis, locked 1, but are played in "
                      "(3,4), support any, locked 1");
  }
}

TEST_CASE("jenga replay answers a pipe move by move, and checks a file first") {
  const Shell shell;
  CHECK_CONTAINS(shell.output("coproc jenga replay 3 4 - --json; echo 2:2:1 >&${COPROC[1]}; "
                              "timeout 60 head -n 1 <&${COPROC[0]}"),
                 R"("move":"2:2:1")");
  const Outcome outcome = shell.run(R"(printf '2:2:1\n1:2' > typo; jenga replay 3 4 typo)");
  CHECK((outcome.exit == 2 && outcome.out.empty()));
}

TEST_CASE("Notes go to stderr, a mesh is pointed to inspect, and dots can start a word") {
  const Shell shell;
  shell.check_fails(R"(printf 'Ring\nXXX/X.X' > t; jenga genus t)", 0,
                    "t: line 1: skipped 'Ring' as a title");
  shell.check_fails("jenga genus --each t", 0, "t: line 1: skipped 'Ring' as a title");
  shell.check_fails(R"(printf 'two one three\n2:2:1' | jenga replay 3 4 -)", 0,
                    "line 1: skipped 'two one three'");
  for (const std::string mesh : {"t.off", "t.obj", "t.ply", "t.stl"}) {
    shell.check_fails(fmt::format("jenga export XX/X. -o {0}; jenga genus {0}", mesh), 2,
                      "`jenga inspect`");
    shell.check_fails("jenga genus --each " + mesh, 2, "`jenga inspect`");
  }
  CHECK(shell.rows("jenga genus ../X./XX --csv").at(0)["tower"] == "X./XX");
  shell.check_fails("jenga genus ../missing.txt", 2, "cannot read ../missing.txt");
}

}  // namespace
}  // namespace jenga::test
