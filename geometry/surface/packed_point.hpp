#pragma once

#include <cmath>
#include <numbers>

#include <Eigen/Geometry>

#include <jenga/geometry/vertices.hpp>

namespace jenga {

/// A grid point as one number, with 21 bits each for x, y and z, from the low end. The top bit of
/// each is spare. The angles of a tower can then be told in a few instructions.
using PackedPoint = std::uint64_t;

constexpr PackedPoint pack(std::uint64_t x, std::uint64_t y, std::uint64_t z) {
  return x | y << 21 | z << 42;
}

inline constexpr int most_packed = (1 << 20) - 1;

inline GridPoint unpack(PackedPoint point) {
  return {static_cast<int>(point & most_packed), static_cast<int>(point >> 21 & most_packed),
          static_cast<int>(point >> 42)};
}

/// The way from a centre to another point.
struct Spoke {
  Spoke(PackedPoint centre, PackedPoint far_end)
      : end(far_end), axes(((centre ^ end) + full) & ~full) {}

  static constexpr PackedPoint full = pack(most_packed, most_packed, most_packed);
  PackedPoint end;
  std::uint64_t axes;  ///< Each coordinate that changes along it has carried into its spare bit.
};

/// No tower's own mesh needs this, so it is kept out of the way of the loops that call it.
[[gnu::const, gnu::cold, gnu::noinline]] inline double any_angle_at(PackedPoint centre,
                                                                    PackedPoint a, PackedPoint b) {
  const auto position = [](GridPoint point) { return Eigen::Vector3d(point.x, point.y, point.z); };
  const Eigen::Vector3d to_a = position(unpack(a)) - position(unpack(centre));
  const Eigen::Vector3d to_b = position(unpack(b)) - position(unpack(centre));
  return std::atan2(to_a.cross(to_b).norm(), to_a.dot(to_b));
}

inline double angle_at(PackedPoint centre, Spoke a, Spoke b) {
  if ((a.axes & b.axes) == 0) return std::numbers::pi / 2;
  const std::uint64_t axes = a.axes | b.axes;
  if ((axes & (axes - 1)) == 0 && (a.end < centre) != (b.end < centre)) return std::numbers::pi;
  return any_angle_at(centre, a.end, b.end);
}

}  // namespace jenga
