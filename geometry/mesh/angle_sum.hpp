#pragma once

#include <cmath>
#include <numbers>

namespace jenga {

/// A sum of angles that takes one arctangent in all, and not one for each angle. Multiplying
/// complex numbers adds their angles, so it keeps a product, and counts the half turns taken out of
/// that.
class AngleSum {
 public:
  /// Lengths from the inverse of this up to this can be multiplied in without overflow or loss.
  static constexpr double safe_length = 1e50;

  /// Adds the angle of (x, y), which must have y > 0 and a safe length.
  void add_direction(double x, double y) {
    const double new_x = x_ * x - y_ * y;
    const double new_y = x_ * y + y_ * x;
    // The product is turned back into the upper half of the plane whenever it leaves it.
    const double sign = std::copysign(1.0, new_y);
    radians_ += (1 - sign) * (std::numbers::pi / 2);
    x_ = sign * new_x;
    y_ = sign * new_y;
    if (const double size = std::abs(x_) + y_; size > safe_length || size < 1 / safe_length) {
      x_ /= size;
      y_ /= size;
    }
  }

  void add_radians(double angle) { radians_ += angle; }

  double radians() const { return radians_ + std::atan2(y_, x_); }

 private:
  double x_ = 1;
  double y_ = 0;
  double radians_ = 0;
};

}  // namespace jenga
