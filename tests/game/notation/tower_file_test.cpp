#include <sstream>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/towers.hpp"

namespace jenga::test {
namespace {

std::string read(const std::string& text) {
  std::istringstream in(text);
  return to_string(read_tower(in));
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xff);
    bytes += static_cast<char>(big_endian ? unit & 0xff : unit >> 8);
  }
  return bytes;
}

TEST_CASE("A tower file reads the same however it is typed or saved") {
  for (const std::string& text : std::vector<std::string>{
           "X..\nXXX\nX.X\n.X.\n",
           "X..\r\nXXX\r\nX.X\r\n.X.",
           "X..\rXXX\rX.X\r.X.\r",
           "\xef\xbb\xbfX..\nXXX\nX.X\n.X.\n\x1a",
           "X../XXX/X.X/.X.",
           "My tower\n  \"X../XXX/X.X/.X.\"  # as a word\n\n",
           "#../###/#.#/.#.",
           "x--\nxxx\nx_x\n-x-",
           "100\n111\n101\n010",
           "■□□\n███\n■□■\n□■□",
           "#..\n###\n#.#\n.#.",
           "X . .\nX X X\nX . X\n. X .",
           "# . .\n# # #\n# . #\n. # .",
           "X\t\t\nX\tX\tX\nX\t\tX\n\tX\t",
           "X,,\nX,X,X\n,,\nX,,X\n,X,",
           "1;0;0\n1;1;1\n1;0;1\n0;1;0\n;;",
           "X, ., .\nX, X, X\nX, ., X\n., X, .",
           "\"X\",\"\",\"\"\n\"X\",\"X\",\"X\"\n\"X\",\"\",\"X\"\n\"\",\"X\",\"\"",
           "X..,,\nXXX,,\nX.X,,\n.X.,,",
           "X,.,.,\nX,X,X,\nX,.,X,\n.,X,.,",
           "\tX\t.\t.\n\tX\tX\tX\n\tX\t.\tX\n\t.\tX\t.",
           "\n  X..\n\n\tXXX\n    X.X  \n\xc2\xa0.X.\n\n",
           "...\n...\nX..\nXXX\nX.X\n.X.",
           "Tower 1, saved 2026-01-01\n--------\nX..\nXXX\nX.X\n.X.",
           "Caf\xe9\nBox\nQ(3,3)\nX..\nXXX\nX.X\n.X.",
           "slot 1,slot 2,slot 3\nX,,\nX,X,X\nX,,X\n,X,",
           "a,b,c,\nX,,,\nX,X,X,\nX,,X,\n,X,,",
           ",A,B,C\n,X,,\n,X,X,X\n,X,,X\n,,X,",
           "### My tower ...\n---- Ring ----\nX..\nXXX\nX.X\n.X.",
           "X\xa0.\xa0.\nX X X\nX . X\n. X .",
           "sep=;\n1;2;3\n1;0;0\n1;1;1\n1;0;1\n0;1;0",
           "# comment\n#\n#########\nX..  # top\n#note\n# X.X\nXXX # 3\n#.#\n.X.\n# end",
           "# a tower\n#.. # top\n###\n#\n#.#\n.#.",
           "# . . # top\n# # #\n# . #\n. # .",
           utf16(u"\ufeff■..\r\nXXX\r\nX.X\r\n.X.\r\n", false),
           utf16(u"\ufeff\U0001F600 title\nX..\nXXX\nX.X\n.X.", true),
           utf16(u"X..\nXXX\nX.X\n.X.", false)}) {
    CAPTURE(text);
    CHECK(read(text) == "X../XXX/X.X/.X.");
  }
  CHECK(read("#\n#\n") == "X/X");
  CHECK(read("###\n###\n") == "XXX/XXX");
}

TEST_CASE("A line that is nearly a level is an error, and never a title") {
  for (const auto& entry : std::vector<std::pair<std::string, std::string>>{
           {"XoX\nXXX\nXXX", "line 1, column 2: 'o'"},
           {"Xoo\nXXX\nXXX", "line 1, column 2"},
           {"NaN,0,0\n1,1,1", "line 1, column 1"},
           {"1,1,1\n#N/A,0,1", "line 2, column 2"},
           {"###\n#.# hole\n###", "line 2, column 5"},
           {"# # #\n# .#\n# # #", "line 2, column 3"},
           {"XXX\n#,X\nXXX", "line 2"},
           {"XXX#top\nX.X", "line 1"},
           {"L3:XXX\nX.X", "line 1"},
           {"[X.X]\nX.X", "line 1"},
           {"101 is the top\n111", "line 1"},
           {"cc.\nXXX", "line 1"},
           {"▪▪▪\n■□■", "line 1"},
           {"X,y,X\nX,X,X", "line 1, column 3"},
           {"XX\nXXX\nXXX", "line 1, column 3: this level has width 2"},
           {"XXX\nXXX\n  X.X.", "line 3, column 6"},
           {"X.X (top)\nXXX", "line 1, column 5"},
           {"top: X.X\nXXX", "line 1, column 1"},
           {"X.Xq\nXXX", "line 1, column 4"},
           {"#.o\n###", "line 1, column 3"},
           {"###\n#oo\n###", "line 2, column 2"},
           {"# . o\n# # #", "line 1, column 5"},
           {"###\n##\n###", "line 2, column 3"},
           {"XXX\n#.#.\nXXX", "line 2, column 4"},
           {"■□q\n■■■", "line 1, column 3"},
           {"XX X\nXXXX", "line 1, column 1: some cells"},
           {"XXX\n...\nXXX", "line 2, column 1: this level is empty"},
           {"XXX\nthe end", "line 2, column 1"},
           {"\nX../XoX/XXX", "line 2, column 6"},
           {"XXX/XXX\nXXX/XXX", "must be alone"},
           {"hello", "line 1, column 1"},
           {"", "no level"},
           {"...", "no level"},
           {std::string(9, '\0'), "binary"}}) {
    CAPTURE(entry.first);
    CHECK_CONTAINS(message_of<InputError>([&] { read(entry.first); }), entry.second);
  }
}

TEST_CASE("Words read back, and a bad one names its column") {
  std::mt19937 random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const Tower tower = random_tower(random, 150, 8);
    REQUIRE(parse_word(to_string(tower)) == tower);
  }
  CHECK_CONTAINS(message_of<InputError>([] { parse_word("XXX/XX"); }),
                 "column 5: this level has width 2");
  CHECK_CONTAINS(message_of<InputError>([] { parse_word("XXX/.../XXX"); }),
                 "column 5: this level is empty");
  CHECK_CONTAINS(message_of<InputError>([] { parse_word("XXX//XXX"); }),
                 "column 5: a level is missing");
  CHECK_THROWS_AS(parse_word(""), InputError);
  CHECK_THROWS_AS(parse_word(std::string(10'001, 'X')), LimitError);
}

TEST_CASE("A line of words tells a comment from blocks written as hashes") {
  for (const char* comment : {"", " ,", "#", "# X.X/XXX", "#towers", "#####", "#see a/b"})
    CHECK_FALSE(parse_word_line(comment));
  CHECK(parse_word_line(" \"#.#/###\", # a ring") == parse_word("X.X/XXX"));
  CHECK_THROWS_AS(parse_word_line("#.#/#o#"), InputError);
  CHECK_THROWS_AS(parse_word_line("XXX XXX"), InputError);
}

}  // namespace
}  // namespace jenga::test
