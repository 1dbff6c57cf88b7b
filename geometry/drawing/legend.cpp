#include "geometry/drawing/legend.hpp"

#include <fmt/format.h>

#include "game/base/wording.hpp"
#include "geometry/drawing/marks.hpp"

namespace jenga {

void Legend::explain_types(const TypeCounts& counts) {
  const auto explain = [&](VertexType type, std::string_view name, std::string_view defect,
                           std::int64_t count) {
    mark_vertex(sketch_, type, sign_, 6);
    finish_line(fmt::format("{} of type {}, angle defect {}", with_commas(count), name, defect));
  };
  explain(VertexType::i, "I", "π/2", counts.type_i);
  explain(VertexType::ii, "II", "−π/2", counts.type_ii);
  explain(VertexType::iii, "III", "−π", counts.type_iii);
}

void Legend::explain_hole(HoleKind kind, std::string_view meaning) {
  mark_hole(sketch_, kind, {}, sign_, 7);
  finish_line(meaning);
}

void Legend::explain_colour(std::string_view style, std::string_view meaning) {
  sketch_.rectangle(sign_ - Spot(6.5, 6.5), sign_ + Spot(6.5, 6.5), style);
  finish_line(meaning);
}

void Legend::remark(std::string_view words) {
  sketch_.text(sign_ - Spot(7, 2), words, {12, muted_ink});
  sign_.y() += 28;
}

void Legend::finish_line(std::string_view meaning) {
  sketch_.text(sign_ + Spot(16, 0), meaning, {14});
  sign_.y() += 22;
}

}  // namespace jenga
