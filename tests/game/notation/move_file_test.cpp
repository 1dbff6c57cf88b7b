#include <sstream>

#include <jenga/game/errors.hpp>
#include <jenga/game/move_reader.hpp>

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
        "1. 2:1:3\n2. 10:2:1", ",move\n0,2:1:3\n1,10:2:1", "```\n2:1:3\n10:2:1\n```",
        "| step | move |\n|---|---|\n| 1 | 2:1:3 |\n| 2 | 10:2:1 |", "best moves\n2:1:3 10:2:1",
        "n,moves\n3,2:1:3 10:2:1", R"({"moves":["2:1:3","10:2:1"]})", R"(["2:1:3", "10:2:1"])",
        "{\"move\":\"2:1:3\"}\n{\"move\":\"10:2:1\"}", "02:01:03\r10:02:01",
        "Moves for (3,18):\nLEVEL:SLOT:PLACE\n\n\t2:1:3  # first\n# 9:9:9\n10:2:1"}) {
    CAPTURE(text);
    CHECK(moves_in(text) == std::vector<Move>{{2, 1, 3}, {10, 2, 1}});
  }
  CHECK(moves_in("# none\n").empty());
  CHECK(to_string(parse_move("2:1:3")) == "2:1:3");
}

TEST_CASE("Something nearly a move is an error, and never a title") {
  for (const std::string bad : {"2:1", "2:x:3", "2-1-3", "2:1:3:4", "2:-1:3", "99999999999:1:1",
                                "2 1 3", "2 : 1 : 3", "2–1–3", "l:l:l", "#N/A"}) {
    CAPTURE(bad);
    CHECK_CONTAINS(message_of<InputError>([&] { moves_in(" " + bad + "\n1:1:1"); }),
                   "line 1, column 2");
  }
  CHECK_CONTAINS(message_of<InputError>([] { moves_in("first 2:1:3"); }), "line 1, column 1");
  CHECK_CONTAINS(message_of<InputError>([] { moves_in("2:1:3\nthen"); }), "line 2, column 1");
  CHECK_CONTAINS(message_of<InputError>([] { moves_in("XXX\nX.X"); }), "no move");
}

TEST_CASE("A list with a move missing, and a second list, are refused") {
  for (const auto& entry : std::vector<std::pair<std::string, std::string>>{
           {"1. 2:1:3\n3. 1:1:1", "line 2: this move is numbered 3, but number 2 comes next"},
           {"step,move\n25,2:1:3", "line 2: this move is numbered 25"},
           {"step,move\n1,2:1:3\n2,", "line 3: '' is not a move"},
           {"n,moves\n3,2:1:3\n3,1:1:1", "line 3: a second list"},
           {R"({"tower":null,"moves":null})", "no tower"},
           {R"({"moves":4})", "the field 'moves' counts moves"},
           {R"({"moves":["4:1"]})", "in the field 'moves', '4:1' is not a move"},
           {R"({"winning_moves":["2:1:3"]})", "no field 'moves'"},
           {std::string(2'000'000, '7'), "line 1: the line has over a million"}}) {
    CHECK_CONTAINS(message_of<InputError>([&] { moves_in(entry.first); }), entry.second);
  }
}

MoveFile move_file(const std::string& text) {
  std::istringstream in(text);
  return read_move_file(in);
}

TEST_CASE("A title above the moves is named, or refused where it cannot be") {
  CHECK(move_file("# plain\n2:1:3").notes.empty());
  CHECK(move_file("first 2-1-3\n1:1:1").notes.at(0).text == "skipped 'first 2-1-3' as a title");
  CHECK_CONTAINS(message_of<InputError>([] { moves_in("first 2-1-3\n1:1:1"); }), "line 1: ");
  CHECK(moves_in("Saved 2026-01-01\n1:1:1").size() == 1);
  CHECK(move_file("2:1:3\n# the game (3,4)\n1:1:1").notes.at(0).place.line == 2);
}

TEST_CASE("A table gives only its column of moves, and names another that is like it") {
  const MoveFile file = move_file("move,clock\n1:2:1,02:02:02");
  CHECK(file.moves == std::vector<Move>{{1, 2, 1}});
  CHECK(file.notes.at(0).text == "the column 'clock' was not read");
  CHECK_THROWS_AS(moves_in("Moves,game 1\n1:1:1,4:1:3"), InputError);
  CHECK(moves_in(",0\n0,2:1:3").size() == 1);
}

TEST_CASE("A report is read by its numbered rows, whatever its sentences say") {
  const std::string game = "\nGame        (2,2), support any, locked 1\nAny words at all\n\n";
  const MoveFile file = move_file("   3  X.\n   2  XX\n   1  .X\n" + game + "   1. 1:1:1  lift it");
  CHECK(file.moves == std::vector<Move>{{1, 1, 1}});
  CHECK(file.notes.empty());
  CHECK(moves_in("   2  XX\n   1  XX\n" + game).empty());
  // This tower is not the start, so its moves are missing.
  CHECK_CONTAINS(message_of<InputError>([&] { moves_in("   3  X.\n   2  XX\n   1  .X\n" + game); }),
                 "no move");
  // Release 0.2.0 left out a large tower.
  CHECK(moves_in("Game        (1,200)\nMaximum     genus 0, after 0 moves").empty());
  CHECK(move_file("1. 1:1:1  lift it").notes.at(0).text == "skipped 'lift it' as a remark");
}

TEST_CASE("A move file tells as much of its game as it names") {
  for (const char* text :
       {"# To genus 1 in the game (5,4), support axis, locked 2. Each move is LEVEL:SLOT:PLACE.\n",
        R"({"n":5,"k":4,"support":"axis","locked":2,"moves":[]})",
        "n;k;support;locked;moves\n5;4;axis;2;1:1:1"}) {
    CAPTURE(text);
    const Game game = to_game(move_file(text).game, {});
    CHECK(std::vector{game.width, game.levels, game.rules.locked} == std::vector{5, 4, 2});
    CHECK(game.rules.support == Support::axis);
  }
  const NamedGame partly = move_file("The (4, 6) game\n1:1:1").game;
  CHECK(partly.width == 4);
  CHECK(partly.levels == 6);
  CHECK_FALSE(partly.support);
  CHECK_FALSE(partly.locked);
  CHECK_FALSE(move_file("# from (2,1)\n1:1:1").game.width);
}

TEST_CASE("A move is handed out before the next line is read") {
  std::istringstream in("2:1:3\nnonsense");
  MoveReader reader(in);
  CHECK(reader.next() == Move{2, 1, 3});
  CHECK(in.rdbuf()->in_avail() == 8);
  CHECK_THROWS_AS(reader.next(), InputError);
}

}  // namespace
}  // namespace jenga::test
