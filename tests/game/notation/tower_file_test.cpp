#include <algorithm>
#include <sstream>

#include <jenga/game/errors.hpp>
#include <jenga/game/tower_reader.hpp>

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
           // Line endings
           "X..\nXXX\nX.X\n.X.\n", "X..\r\nXXX\r\nX.X\r\n.X.", "X..\rXXX\rX.X\r.X.\r",
           "\xef\xbb\xbfX..\nXXX\nX.X\n.X.\n\x1a",
           // Words
           "X../XXX/X.X/.X.", "My tower\n  \"X../XXX/X.X/.X.\"  # as a word\n\n", "#../###/#.#/.#.",
           // Other symbols
           "x--\nxxx\nx_x\n-x-", "100\n111\n101\n010", "■□□\n███\n■□■\n□■□", "#..\n###\n#.#\n.#.",
           // Cells apart
           "X . .\nX X X\nX . X\n. X .", "# . .\n# # #\n# . #\n. # .",
           "X\t\t\nX\tX\tX\nX\t\tX\n\tX\t", "X,,\nX,X,X\n,,\nX,,X\n,X,",
           "1;0;0\n1;1;1\n1;0;1\n0;1;0\n;;", "X, ., .\nX, X, X\nX, ., X\n., X, .",
           "\"X\",\"\",\"\"\n\"X\",\"X\",\"X\"\n\"X\",\"\",\"X\"\n\"\",\"X\",\"\"",
           // Margins and indents
           "X..,,\nXXX,,\nX.X,,\n.X.,,", "X,.,.,\nX,X,X,\nX,.,X,\n.,X,.,",
           "\tX\t.\t.\n\tX\tX\tX\n\tX\t.\tX\n\t.\tX\t.",
           "\n  X..\n\n\tXXX\n    X.X  \n\xc2\xa0.X.\n\n",
           // Titles and headers
           "...\n...\nX..\nXXX\nX.X\n.X.",
           "Tower 1, saved 2026-01-01\n--------\nX..\nXXX\nX.X\n.X.",
           "Caf\xe9\nBox\nQ(3,3)\nX..\nXXX\nX.X\n.X.",
           "slot 1,slot 2,slot 3\nX,,\nX,X,X\nX,,X\n,X,", "a,b,c,\nX,,,\nX,X,X,\nX,,X,\n,X,,",
           ",A,B,C\n,X,,\n,X,X,X\n,X,,X\n,,X,",
           "### My tower ...\n---- Ring ----\nX..\nXXX\nX.X\n.X.",
           "X\xa0.\xa0.\nX X X\nX . X\n. X .", "sep=;\n1;2;3\n1;0;0\n1;1;1\n1;0;1\n0;1;0",
           // Comments, and hashes as blocks
           "# comment\n#\n#########\nX..  # top\n#note\n# X.X\nXXX # 3\n#.#\n.X.\n# end",
           "# a tower\n#.. # top\n###\n#\n#.#\n.#.", "# . . # top\n# # #\n# . #\n. # .",
           // A report
           "   4  X..\n   3  XXX\n   2  X.X\n   1  .X.\n\nGenus  1\n\nfloor I II\n1 1 0 0\n",
           // Comments that are like levels
           "# tower 1\n#..\n###\n#c\n#.#\n.#.", "# 1\nX,.,.,\nX,X,X,\nX,.,X,\n.,X,.,",
           // Numbered rows
           "4. #..\n3. ###\n2. #.#\n1. .#.", "level,1,2,3\n5,,,\n4,X,,\n3,X,X,X\n2,X,,X\n1,,X,",
           ",0,1,2\n0,1,0,0\n1,1,1,1\n2,1,0,1\n3,0,1,0",
           // Truth values
           "TRUE;FALSE;FALSE\nTrue;True;True\ntrue;false;true\nFALSE;TRUE;FALSE",
           // Markdown
           "Here it is:\n```text\nX..\nXXX\nX.X\n.X.\n```\nWhat is its genus?",
           "| a | b | c |\n|---|:-:|---|\n| X | | |\n| X | X | X |\n| X | | X |\n| | X | |",
           // Tables and JSON, and a title that is like a header
           "Tower,Q(3;3),\nX,,\nX,X,X\nX,,X\n,X,", "name;Tower;why\n\"a;b\";X../XXX/X.X/.X.;",
           "genus  legal  tower\n    1     no  X../XXX/X.X/.X.",
           "{\n  \"by\": [{\"tower\": \"X\"}],\n  \"tower\": \"X..\\/XXX/X.X/.X.\"\n}",
           // pandas, R and NumPy
           ",0,1,2\n0,1.0,,\n1,1.0,1.0,1.0\n2,1.0,,1.0\n3,,1.0,", ",tower\n0,X../XXX/X.X/.X.",
           "\"\",\"X1\",\"X2\",\"X3\"\n\"1\",1,0,0\n\"2\",1,1,1\n\"3\",1,0,1\n\"4\",0,1,0",
           "1.000e+00 0.000e+00 0.000e+00\n1 1 1\n1 0 1\n0 1 0",
           // UTF-16
           utf16(u"\ufeff■..\r\nXXX\r\nX.X\r\n.X.\r\n", false),
           utf16(u"\ufeff\U0001F600 title\nX..\nXXX\nX.X\n.X.", true),
           utf16(u"X..\nXXX\nX.X\n.X.", false)}) {
    CAPTURE(text);
    CHECK(read(text) == "X../XXX/X.X/.X.");
  }
  CHECK(read(",0,1\n0,1,0\n1,1,1") == "X./XX");
  CHECK(read("```\n#\n#\n```\nThanks") == "X/X");
  CHECK(read(",1,1\n,0,1") == "XX/.X");
  CHECK(read("1  #.#") == "X.X");
  CHECK(read("#\n#\n") == "X/X");
  CHECK(read("###\n###\n") == "XXX/XXX");
}

TEST_CASE("A line that is nearly a level is an error, and never a title") {
  for (const auto& entry : std::vector<std::pair<std::string, std::string>>{
           // A slip in a level
           {"XoX\nXXX\nXXX", "line 1, column 2: 'o'"},
           {"Xoo\nXXX\nXXX", "line 1, column 2"},
           {"NaN,0,0\n1,1,1", "line 1, column 1"},
           {"1,1,1\n#N/A,0,1", "line 2, column 1: '#N/A' is a spreadsheet"},
           // Slips where a hash is a block
           {"###\n#.# hole\n###", "line 2, column 5"},
           {"# # #\n# .#\n# # #", "line 2, column 3"},
           {"XXX\n#,X\nXXX", "line 2"},
           // Text round the top level
           {"XXX#top\nX.X", "line 1"},
           {"L3:XXX\nX.X", "line 1"},
           {"[X.X]\nX.X", "line 1"},
           {"101 is the top\n111", "line 1"},
           // A level in other signs
           {"cc.\nXXX", "line 1"},
           {"▪▪▪\n■□■", "line 1"},
           {"X,y,X\nX,X,X", "line 1, column 3"},
           // Another width
           {"XX\nXXX\nXXX", "line 2, column 3: this level has width 3, but another has 2"},
           {"XXX\nXXX\n  X.X.", "line 3, column 6"},
           // Text round the top level, apart from it
           {"X.X (top)\nXXX", "line 1, column 5"},
           {"top: X.X\nXXX", "line 1, column 1"},
           {"X.Xq\nXXX", "line 1, column 4"},
           // Slips that are like comments
           {"#.o\n###", "line 1, column 3"},
           {"###\n#oo\n###", "line 2, column 2"},
           {"# . o\n# # #", "line 1, column 5"},
           {"###\n##\n###", "width 3, but another has 2"},
           {"XXX\n#.#.\nXXX", "line 2, column 4"},
           // Other faults of one line
           {"■□q\n■■■", "line 1, column 3"},
           {"XX X\nXXXX", "line 1, column 1: some cells"},
           {"1,1,1\n1.5,0.0,1.0", "line 2, column 3: '5' is neither"},
           {"1,0;0,0\n1,0;1,0", "line 1, column 1: write 1 and 0 without a decimal comma"},
           {"XXX\n...\nXXX", "line 2, column 1: this level is empty"},
           {"XXX\nthe end", "line 2, column 1"},
           {"\nX../XoX/XXX", "line 2, column 6"},
           // Two words
           {"XXX/XXX\nXXX/XXX", "line 2: a second tower"},
           // Spreadsheets' error values
           {"X,X,X,X,X\n#N/A,X,#N/A,X,#N/A\nX,X,X,X,X", "line 2, column 1"},
           {"XXX\nX-X\n#NAME?", "line 3, column 1: '#NAME?' is a spreadsheet"},
           {"#REF!\nXXX", "line 1, column 1"},
           {"X,X,#DIV/0!\nX,X,#DIV/0!", "line 1, column 5"},
           {"#,#,#\n#,#N/A,#\n#,#,#", "line 2, column 3"},
           // Spaces or long dashes for gaps
           {"####\n# ##\n####", "line 2"},
           {"## ##\n## ##", "no level"},
           {"X—X—X\nX-X-X-X\nXXXXXXX", "line 1, column 2"},
           // Numbered rows
           {"4 XXX\n2 X.X\n1 XXX", "line 2: the first column numbers the rows, but 2 follows 4"},
           {"3 XXX\n2 X.X", "line 2: the rows are numbered, but none follows"},
           {"3 XoX\n2 X.X\n1 XXX", "line 1, column 4"},
           {"3 abc\n2 X.X\n1 XXX", "line 1, column 3"},
           {",a,b\n0,X,X\n1,X,X\n2,,", "line 4, column 1: this level is empty"},
           // A second tower
           {"   2  XXX\n   1  X.X\n\nGenus 0\n   1  XXX\n", "line 5: a second tower"},
           {"```\nXXX\n```\nand\n```\nX.X\n```", "line 6: a second tower"},
           {"n,tower\n3,XXX/X.X\n3,XXX/XXX", "line 3: a second tower"},
           {R"([{"tower":"X"},{"tower":"XX"}])", "a second tower"},
           // JSON
           {R"({"tower":null})", "line 1: in the field 'tower', there is no word"},
           {R"({"tower":"XX/Xo"})", "line 1: in the field 'tower', 'o' is neither"},
           {R"({"a":{"tower":"X"}})", "no field 'tower'"},
           {"{\n\"tower\": X}", "line 2: this is not valid JSON"},
           {"{\"a\":" + std::string(100'000, '['), "nested too deeply"},
           // No tower at all
           {utf16(u"XXX\nX\xd800X", false), "line 2: this is binary data, or damaged UTF-16"},
           {"hello", "line 1, column 1"},
           {"", "no level"},
           {"...", "no level"},
           {std::string("XXX\nX\0X", 7), "line 2: there is a NUL byte"},
           {std::string("PK\3\4\x14\0", 6), "save the sheet as CSV"},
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

/// The tower's word, and then each note on a line.
std::string read_with_notes(const std::string& text) {
  std::istringstream in(text);
  const auto [tower, notes] = read_tower_file(in);
  std::string result = to_string(tower);
  for (const ReadingNote& note : notes) result += "\n" + describe(note.place) + ": " + note.text;
  return result;
}

TEST_CASE("Whatever is skipped, or read in one of two ways, is named in a note") {
  for (const auto& entry : std::vector<std::pair<std::string, std::string>>{
           {"My tower\nXXX", "XXX\nline 1: skipped 'My tower' as a title"},
           {"...\nXXX", "XXX\nline 1: skipped '...' as a row with no block"},
           {"XXX\n#note", "XXX\nline 2: skipped '#note' as a comment"},
           {"#######\nXXX", "XXX\nline 1: skipped '#######' as a comment"},
           {"```\nXXX\n```\nThanks", "XXX\nline 4: skipped 'Thanks'"},
           {"TRUE,FALSE,TRUE\n1,1,1", "X.X/XXX\nline 2: the notation is mixed"},
           {"XXX\n\nX.X", "XXX/X.X\nline 3: the levels go on here after a break"},
           {",0,1,2\n0,1,0,1\n1,1,0,1",
            "X.X/X.X\nline 1: skipped ',0,1,2' as a title\nline 2: the first column"},
           {"1 X..\n2 XXX", "X../XXX\nline 1: the rows' numbers rise"},
           {"X X\nX X", "XX/XX\nline 1: spaces were not read as gaps"},
           {"XX\n XX", "XX/XX\nline 2: spaces were not read as gaps"},
           {"# #.#\n#.#.#", "X.X.X\nline 1: skipped '# #.#' as a comment"},
           {"XXX #top\nX.X", "XXX/X.X\nline 1: skipped '#top' as a comment"},
           {"#.# #.#\n#.# #.#", "X.X/X.X\nline 1: skipped '#.#' as a comment"},
           {"0,1\n1,1", ".X/XX\nline 1: '0,1' was read as a level"},
           {"2  XXX\n1  X.X\n\nthe end", "XXX/X.X\nline 4: skipped 'the end'"},
           {"X,X,\nX,,", "XX./X..\nline 1: an outer column is empty throughout"}}) {
    CHECK_CONTAINS(read_with_notes(entry.first), entry.second);
  }
  for (const char* plain : {"# a ring\nXXX  # top\nx.x\n\n", "2  XXX\n1  X.X\n\nGenus  0",
                            "tower\nXXX/X.X", "X X X\n X . X"})
    CHECK(read_with_notes(plain) == "XXX/X.X");

  std::string titles;
  for (int line = 0; line < 500; ++line) titles += "title\n";
  CHECK(std::ranges::count(read_with_notes(titles + "XXX"), '\n') == 101);
}

TEST_CASE("The reader that has no notes refuses a tower that is in doubt") {
  for (const auto& entry : std::vector<std::pair<std::string, std::string>>{
           {"top: 101\n101\n111", "line 1"},
           {"yes,no,yes\n1,1,1", "line 1"},
           {"#####\n# Q #\n#####\nX.X.X\nXXXXX", "line 1"},
           {"# one\nXXX\nX.X\n\n# two\nXXX", "line 6"}}) {
    CHECK_CONTAINS(read_with_notes(entry.first), entry.second);
    CHECK_CONTAINS(message_of<InputError>([&] { read(entry.first); }), entry.second + ": ");
  }
}

TEST_CASE("A very long line is refused by its start, unless it is a word") {
  for (const char filler : {'a', 'X'}) {
    std::istringstream in(std::string(3'000'000, filler));
    CHECK_THROWS_AS(read_tower(in), Error);
    CHECK(in.rdbuf()->in_avail() > 1'500'000);
  }
  const std::string word = to_string(Tower::full(1000, 1100));
  CHECK(read(word).compare(word) == 0);
}

}  // namespace
}  // namespace jenga::test
