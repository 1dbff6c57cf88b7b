#include <sstream>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/geometry/drawing.hpp>

#include "geometry/drawing/view.hpp"
#include "tests/support/catch.hpp"

namespace jenga::test {
namespace {

std::string drawn(const Tower& tower, const PictureOptions& options) {
  std::ostringstream out;
  write_svg(out, tower, options);
  return out.str();
}

TEST_CASE("A view hides what lies behind blocks, and sees through holes") {
  const View view(1);
  const Tower box = Tower::full(3, 2);
  for (const Corner& corner : corners_of(box))
    CHECK(view.sees(box, corner.point) == (corner.point != GridPoint{0, 3, 0}));
  const Tower slotted = parse_word("XXXXX/X...X/XXXXX");
  CHECK(view.sees(slotted, {1, 2, 1}));
  CHECK_FALSE(view.sees(slotted, {1, 5, 1}));
  CHECK_FALSE(view.sees(slotted, {1, 2, 2}));
}

TEST_CASE("A drawing states the genus, and has a legend on request") {
  const Tower tower = parse_word("X../XXX/X.X/X.X/.X.");
  CHECK_CONTAINS(drawn(tower, {"Q"}), ">genus 3 ");
  CHECK_FALSE(contains(drawn(tower, {"Q"}), "type III"));
  CHECK_CONTAINS(drawn(tower, {"Q", true}), "8 of type III");
  CHECK_THROWS_AS(drawn(Tower::full(1000, 1000), {}), LimitError);
}

TEST_CASE("A title stays text") {
  CHECK_CONTAINS(drawn(parse_word("X"), {"<b>&\"é\x01\xff"}), ">&#60;b&#62;&#38;&#34;é\\x01\\xff<");
}

}  // namespace
}  // namespace jenga::test
