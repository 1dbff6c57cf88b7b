#include <Eigen/Geometry>

#include <jenga/geometry/balance.hpp>

namespace jenga {
namespace {

// Coordinates are doubled, so that the centre of a block is whole and all arithmetic exact.
using Vector = Eigen::Matrix<std::int64_t, 2, 1>;
using Box = Eigen::AlignedBox<std::int64_t, 2>;

Vector oriented(int level, std::int64_t along, std::int64_t across) {
  return level % 2 == 1 ? Vector(along, across) : Vector(across, along);
}

Box footprint(const Tower& tower, int number) {
  const Level& level = tower.level(number);
  return {2 * oriented(number, 0, level.first() - 1),
          2 * oriented(number, tower.width(), level.last())};
}

}  // namespace

bool is_balanced(const Tower& tower) {
  std::int64_t mass = 0;
  Vector moment = Vector::Zero();
  for (int number = tower.height(); number >= 1; --number) {
    for (const Run run : tower.level(number).runs()) {
      const std::int64_t blocks = run.last - run.first + 1;
      mass += blocks;
      moment += blocks * oriented(number, tower.width(), run.first - 1 + run.last);
    }
    // Every run meets every run below it, so the hull of the contact is where the two hulls
    // overlap.
    Box contact = footprint(tower, number);
    if (number > 1) contact.clamp(footprint(tower, number - 1));
    if ((moment.array() <= mass * contact.min().array()).any() ||
        (moment.array() >= mass * contact.max().array()).any()) {
      return false;
    }
  }
  return true;
}

}  // namespace jenga
