#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "game/rules/legal_towers.hpp"

namespace jenga {

/// The upper part of a tower, reduced to what decides how it can go on.
struct Stub {
  enum class Next : std::uint8_t { top, neck, body };

  Next next = Next::top;
  int blocks_left = 0;
  int fewest_blocks = 0;  ///< In the next level.
  int runs_above = 0;
  std::int64_t genus = 0;

  auto operator<=>(const Stub&) const = default;
  bool is_complete() const { return next == Next::body && blocks_left == 0; }
};

inline Stub empty_stub(const Frame& frame) { return {Stub::Next::top, frame.free_blocks}; }

inline Stub extended(const Frame& frame, const Stub& stub, Shape shape) {
  const int left = stub.blocks_left - shape.blocks;
  if (stub.next == Stub::Next::top) {
    return {Stub::Next::neck, left, frame.width - shape.blocks, frame.runs_above_neck(shape.runs),
            frame.genus_above_neck(shape.runs)};
  }
  return {Stub::Next::body, left, 1, shape.runs,
          stub.genus + genus_gain(stub.runs_above, shape.runs)};
}

/// The top need not meet the support rule.
inline int margin_of_next(const Frame& frame, const Stub& stub) {
  return stub.next == Stub::Next::top ? frame.width : frame.margin;
}

/// The shapes that the next level can have, by blocks and then runs: the first, or the one after
/// `previous`.
inline std::optional<Shape> next_shape(const Frame& frame, const Stub& stub,
                                       std::optional<Shape> previous = {}) {
  const bool is_top = stub.next == Stub::Next::top;
  const int most = is_top ? frame.most_on_top : std::min(frame.width, stub.blocks_left);
  if (is_top && !previous) return Shape{0, 0};
  for (Shape shape = previous.value_or(Shape{stub.fewest_blocks, 0}); shape.blocks <= most;) {
    if (++shape.runs > frame.most_runs(shape.blocks)) {
      shape = {shape.blocks + 1, 0};
    } else if (is_top || shape.blocks >= frame.fewest_blocks(shape.runs)) {
      return shape;
    }
  }
  return std::nullopt;
}

}  // namespace jenga
