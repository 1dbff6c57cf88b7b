#include <algorithm>
#include <array>

#include <Eigen/Geometry>

#include <jenga/geometry/drawing.hpp>

#include "game/base/utf8.hpp"
#include "game/base/wording.hpp"
#include "geometry/drawing/picture.hpp"
#include "geometry/drawing/view.hpp"
#include "geometry/io/buffered_writer.hpp"

namespace jenga {
namespace {

constexpr double margin = 28;
constexpr double header = 88;
constexpr double tallest = 560;
constexpr std::string_view muted = "#555";

/// Where the view lands on the page.
struct Stage {
  Stage(const Tower& tower, const View& seen_by) : view(seen_by) {
    Eigen::AlignedBox2d bounds;
    for (int corner = 0; corner < 8; ++corner) {
      bounds.extend(view.project({corner % 2 * tower.width(), corner / 2 % 2 * tower.width(),
                                  corner / 4 * tower.height()}));
    }
    scale = std::min({64.0, 440 / bounds.sizes().x(), tallest / bounds.sizes().y()});
    size = scale * bounds.sizes();
    origin = Eigen::Vector2d(margin, header) - scale * bounds.min();
  }

  Eigen::Vector2d place(GridPoint point) const { return origin + scale * view.project(point); }

  const View& view;
  double scale;
  Eigen::Vector2d size;
  Eigen::Vector2d origin;
};

void draw_block(BufferedWriter& out, const Stage& stage, GridPoint low, GridPoint high) {
  const auto face = [&](std::string_view fill, std::array<GridPoint, 4> corners) {
    out.print("<path fill=\"{}\" d=\"M", fill);
    for (const GridPoint corner : corners)
      out.print(" {:.2f},{:.2f}", stage.place(corner).x(), stage.place(corner).y());
    out.write("Z\"/>\n");
  };
  const GridPoint nearest{high.x, low.y, high.z};
  face("#e2c08a", {low, {high.x, low.y, low.z}, nearest, {low.x, low.y, high.z}});
  face("#bd935a", {nearest, {high.x, low.y, low.z}, {high.x, high.y, low.z}, high});
  face("#f8e8c6", {nearest, high, {low.x, high.y, high.z}, {low.x, low.y, high.z}});
}

/// Painted from the bottom up and from the back forward, so that what is nearer covers the rest.
void draw_tower(BufferedWriter& out, const Tower& tower, const Stage& stage) {
  out.print("<g stroke=\"#5c4322\" stroke-width=\"{:.3g}\" stroke-linejoin=\"round\">\n",
            std::min(1.0, stage.scale / 24));
  const int n = tower.width();
  for (int z = 1; z <= tower.height(); ++z) {
    for (int i = 1; i <= n; ++i) {
      if (z % 2 == 1 && tower.level(z).has(n + 1 - i))
        draw_block(out, stage, {0, n - i, z - 1}, {n, n + 1 - i, z});
      if (z % 2 == 0 && tower.level(z).has(i)) draw_block(out, stage, {i - 1, 0, z - 1}, {i, n, z});
    }
  }
  out.write("</g>\n");
}

/// Each type has its own shape as well as its own colour, for print in grey.
void draw_marker(BufferedWriter& out, VertexType type, const Eigen::Vector2d& at, double radius) {
  const std::string_view outline = type == VertexType::i    ? "M-1,0a1,1 0 1 0 2,0a1,1 0 1 0-2,0Z"
                                   : type == VertexType::ii ? "M-.9,-.9h1.8v1.8h-1.8Z"
                                                            : "M0,-1.35L1.25,.85H-1.25Z";
  out.print(
      "<path fill=\"{}\" stroke=\"#fff\" stroke-width=\".22\" transform=\"translate({:.2f} {:.2f}) "
      "scale({:.3g})\" d=\"{}\"/>\n",
      css_colour(type), at.x(), at.y(), radius, outline);
}

void draw_text(BufferedWriter& out, const Eigen::Vector2d& at, double size, std::string_view fill,
               std::string_view text, std::string_view anchor = "start") {
  out.print(
      "<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{:.3g}\" fill=\"{}\" "
      "text-anchor=\"{}\">{}</text>\n",
      at.x(), at.y(), size, fill, anchor, escape_markup(text));
}

void draw_boxes(BufferedWriter& out, const Tower& tower, const Eigen::Vector2d& corner,
                double cell) {
  out.print(
      "<g transform=\"translate({:.2f} {:.2f}) scale({:.5g})\" stroke=\"#999\" "
      "stroke-width=\".04\">\n",
      corner.x(), corner.y(), cell);
  for (int number = 1; number <= tower.height(); ++number) {
    for (const Run run : tower.level(number).runs()) {
      out.print("<path fill=\"{}\" d=\"M{},{}H{}v1H{}Z\"/>\n",
                number % 2 == 1 ? "#3a3a3a" : "#767676", run.first - 1, tower.height() - number,
                run.last, run.first - 1);
    }
  }
  out.write(R"(<path fill="none" stroke="#bbb" d=")");
  for (int x = 0; x <= tower.width(); ++x) out.print("M{},0V{}", x, tower.height());
  for (int y = 0; y <= tower.height(); ++y) out.print("M0,{}H{}", y, tower.width());
  out.write("\"/>\n</g>\n");

  int stride = 1;
  while (stride * cell < 12) stride *= stride == 1 ? 5 : 2;
  for (int number = stride; number <= tower.height(); number += stride) {
    draw_text(out, corner + Eigen::Vector2d(-6, (tower.height() - number + 0.5) * cell + 4), 11,
              muted, std::to_string(number), "end");
  }
}

void draw_legend(BufferedWriter& out, const TypeCounts& counts, double top) {
  Eigen::Vector2d at(margin + 7, top);
  const auto entry = [&](VertexType type, std::string_view name, std::string_view defect,
                         std::int64_t count) {
    draw_marker(out, type, at, 6);
    draw_text(out, at + Eigen::Vector2d(15, 5), 14, "#111",
              fmt::format("{} of type {}, angle defect {}", with_commas(count), name, defect));
    at.y() += 22;
  };
  entry(VertexType::i, "I", "π/2", counts.type_i);
  entry(VertexType::ii, "II", "−π/2", counts.type_ii);
  entry(VertexType::iii, "III", "−π", counts.type_iii);
  draw_text(out, {margin, at.y() + 4}, 12, muted,
            "Every vertex is counted; those in view are marked.");
}

/// Generous, since the reader's font is not known.
double text_width(std::string_view text, double size) {
  double width = 0;
  while (!text.empty()) width += take_character(text).code < 0x1100 ? 0.64 * size : size;
  return width;
}

}  // namespace

void write_svg(std::ostream& out, const Tower& tower, const PictureOptions& options) {
  const View view(relative_height(tower, options));
  const GenusReport report = measure_for_picture(tower);
  const Stage stage(tower, view);
  const std::string subtitle =
      fmt::format("genus {} · {} in {}", with_commas(report.euler.genus),
                  counted(tower.blocks(), "block"), counted(tower.height(), "level"));

  const double cell = std::min({30.0, 260.0 / tower.width(), tallest / tower.height()});
  const double body = std::max(stage.size.y(), cell * tower.height());
  const Eigen::Vector2d boxes(margin + stage.size.x() + 68,
                              header + (body - cell * tower.height()) / 2);
  const double width =
      margin + std::max({boxes.x() + cell * tower.width(), margin + text_width(subtitle, 15),
                         options.mark_types ? 360.0 : 0.0});
  const double height = header + body + margin + (options.mark_types ? 104 : 0);
  const double title_size =
      std::clamp((width - 2 * margin) / text_width(printable(options.title) + " ", 1), 6.0, 22.0);

  BufferedWriter writer(out);
  writer.print(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" viewBox=\"0 "
      "0 {0:.0f} {1:.0f}\" "
      "font-family=\"Helvetica, Arial, sans-serif\" role=\"img\">\n<title>{2}: {3}</title>\n"
      "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
      width, height, escape_markup(options.title), subtitle);
  draw_text(writer, {margin, 40}, title_size, "#111", options.title);
  draw_text(writer, {margin, 64}, 15, muted, subtitle);
  draw_tower(writer, tower, stage);
  draw_boxes(writer, tower, boxes, cell);
  if (options.mark_types) {
    for (const auto& [point, type] : corners_of(tower)) {
      if (view.sees(tower, point))
        draw_marker(writer, type, stage.place(point), std::min(5.0, stage.scale / 7));
    }
    draw_legend(writer, report.descartes.types, header + body + 34);
  }
  writer.write("</svg>\n");
  writer.finish();
}

}  // namespace jenga
