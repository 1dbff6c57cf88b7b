#include <sstream>

#include <fmt/format.h>

#include <jenga/game/tower_reader.hpp>

#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

/// Each tower's word, or the line of its fault after `!`, or the line of a note after `?`.
std::string read_each(const std::string& text) {
  std::istringstream in(text);
  TowerReader reader(in);
  std::string result;
  for (bool has_ended = false; !has_ended;) {
    try {
      const auto tower = reader.next();
      for (const ReadingNote& note : reader.take_notes())
        result += fmt::format("?{} ", *note.place.line);
      has_ended = !tower;
      if (tower) result += to_string(*tower) + " ";
    } catch (const InputError& error) {
      result += fmt::format("!{} ", *error.place.line);
    } catch (const LimitError&) {
      result += fmt::format("!{} ", reader.line());
    }
  }
  return result;
}

TEST_CASE("A stream of towers goes on past a fault, and names what it skips") {
  CHECK(read_each(" ,\n#\n# X.X/XXX\n \"#.#/###\", # a ring") == "?3 X.X/XXX ");
  CHECK(read_each("My list\n#towers\n#####\nX/X\nthe end") == "?1 ?2 ?3 X/X !5 ");
  CHECK(read_each("#.#/#o#\nXXX XXX\n#N/A\n#oX/XXX\nX/X,#REF!\nXX") == "!1 !2 !3 !4 !5 XX ");
  CHECK(read_each("tower,n\nX/X,1\nXo/X,2\ntower,n\nXX/XX,2") == "X/X !3 XX/XX ");
  CHECK(read_each("{\"tower\":\"X\"}\n{\"n\":1}\n{\"tower\n[\"XX\",\"XXX\"]") == "X !2 !3 XX XXX ");
  CHECK(read_each("2  XX\n1  X.\n\nGenus  0\n2  oo\n1  XX\n\n3  XX\n2  X\n1  XX\n1  .X") ==
        "XX/X. !5 !9 .X ");
  CHECK(read_each("hello") == "!1 ?1 ");
  CHECK(read_each(std::string("XX\nX\0X\nXX", 9)) == "XX !2 ");
  CHECK(read_each("X\n" + std::string(1'200'000, 'X') + "\nXX") == "X !2 XX ");
}

TEST_CASE("In a list, numbered levels are one tower, and bare levels are noted") {
  CHECK(read_each("2  XXX\n1  X.X\n0  XXX") == "XXX/X.X/XXX ");
  CHECK(read_each("X..\nXXX\nX..") == "X.. ?2 XXX X.. ");
  CHECK(read_each(",tower\n0,XXX\n1,XX/X.") == "XXX XX/X. ");
  CHECK(read_each("X,.\nX,X\n\nX,X\n.,X") == "X./XX XX/.X ");
}

TEST_CASE("A report does not hide the mistyped top of the next tower") {
  CHECK(read_each("1  XX\n\nGenus  0\n* 2  X.\n1  XX") == "XX !4 ");
}

}  // namespace
}  // namespace jenga::test
