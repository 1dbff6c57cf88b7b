#include <sstream>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

std::vector<Move> moves_in(const std::string& text) {
  std::istringstream in(text);
  return read_moves(in);
}

TEST_CASE("A move file reads the same however it is typed or saved") {
  for (const char* text :
       {"2:1:3 10:2:1", "2:1:3,10:2:1,\n", "\xef\xbb\xbf\"2:1:3\";\r\n;\r\n\"10:2:1\";\r\n",
        "02:01:03\r10:02:01",
        "Moves for (3,18):\nLEVEL:SLOT:PLACE\n\n\t2:1:3  # first\n# 9:9:9\n10:2:1"}) {
    CAPTURE(text);
    CHECK(moves_in(text) == std::vector<Move>{{2, 1, 3}, {10, 2, 1}});
  }
  CHECK(moves_in("# none\n").empty());
  CHECK(to_string(parse_move("2:1:3")) == "2:1:3");
}

TEST_CASE("Something nearly a move is an error, and never a title") {
  for (const std::string bad : {"2:1", "2:x:3", "2-1-3", "2:1:3:4", "2:-1:3", "99999999999:1:1",
                                "2 1 3", "2 : 1 : 3", "2–1–3"}) {
    CAPTURE(bad);
    CHECK_CONTAINS(message_of<InputError>([&] { moves_in(" " + bad + "\n1:1:1"); }),
                   "line 1, column 2");
  }
  CHECK_CONTAINS(message_of<InputError>([] { moves_in("first 2:1:3"); }), "line 1, column 1");
  CHECK_CONTAINS(message_of<InputError>([] { moves_in("2:1:3\nthen"); }), "line 2, column 1");
  CHECK_CONTAINS(message_of<InputError>([] { moves_in("XXX\nX.X"); }), "no move");
}

}  // namespace
}  // namespace jenga::test
