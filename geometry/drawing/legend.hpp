#pragma once

#include <string_view>

#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/holes.hpp>

#include "geometry/drawing/sketch.hpp"

namespace jenga {

/// The lines under a figure that say what its signs mean. Each call adds lines at the bottom.
class Legend {
 public:
  void explain_types(const TypeCounts& counts);
  void explain_hole(HoleKind kind, std::string_view meaning);
  void explain_colour(std::string_view style, std::string_view meaning);

  /// A remark in small print, which ends a group of lines.
  void remark(std::string_view words);

  const Sketch& sketch() const { return sketch_; }

 private:
  void finish_line(std::string_view meaning);

  Sketch sketch_;
  Spot sign_ = Spot::Zero();  // The next sign goes here.
};

}  // namespace jenga
