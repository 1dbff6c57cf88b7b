#include <map>
#include <string_view>

#include <nlohmann/json.hpp>

#include <jenga/game/notation.hpp>
#include <jenga/geometry/page.hpp>

#include "game/base/wording.hpp"
#include "geometry/drawing/page/history.hpp"
#include "geometry/drawing/picture.hpp"
#include "geometry/io/buffered_writer.hpp"

namespace jenga {
namespace {

#include <viewer_files.inc>

using Json = nlohmann::json;

/// The shape of these is `Moment` and `Data` in page.js.
Json to_json(const Moment& moment) {
  std::vector<int> changes;
  for (const auto& [point, before, after] : moment.changes) {
    changes.insert(changes.end(),
                   {point.x, point.y, point.z, static_cast<int>(before), static_cast<int>(after)});
  }
  return {{"move", {moment.move.level, moment.move.slot, moment.building_level, moment.move.place}},
          {"genus", moment.genus},
          {"balanced", moment.balanced},
          {"types", {moment.types.type_i, moment.types.type_ii, moment.types.type_iii}},
          {"changes", changes}};
}

/// Holds none of the user's text, so nothing in it can close its script element.
std::string page_data(const Tower& tower, const Rules& rules, const PictureOptions& options) {
  const double block_height = relative_height(tower, options);
  const History history = history_of(tower, rules);
  std::vector<std::string> levels;
  for (const Level& level : history.first.levels()) levels.push_back(to_string(level));
  std::string moments;
  for (const Moment& moment : history.moments)
    moments += (moments.empty() ? "" : ",\n") + to_json(moment).dump();
  const Json facts{
      {"width", tower.width()},
      {"height", tower.height()},
      {"blockHeight", block_height},
      {"showTypes", options.mark_types},
      {"colours",
       {css_colour(VertexType::i), css_colour(VertexType::ii), css_colour(VertexType::iii)}},
      {"levels", levels}};
  return fmt::format(R"({{"facts":{},"moments":[{}]}})", facts.dump(), moments);
}

std::string summary(const Tower& tower, const Rules& rules, std::int64_t genus) {
  const auto reason = why_illegal(tower, rules);
  return fmt::format("Genus {}, with {} in {}. {}.", with_commas(genus),
                     counted(tower.blocks(), "block"), counted(tower.height(), "level"),
                     reason ? "Not legal: " + *reason
                            : fmt::format("Legal in the ({},{}) game", tower.width(),
                                          tower.blocks() / tower.width()));
}

}  // namespace

void write_page(std::ostream& out, const Tower& tower, const Rules& rules,
                const PictureOptions& options) {
  const std::int64_t genus = measure_for_picture(tower).euler.genus;
  const std::map<std::string_view, std::string> parts{
      {"title", escape_markup(options.title)},
      {"summary", escape_markup(summary(tower, rules, genus))},
      {"style", std::string(page_css)},
      {"data", page_data(tower, rules, options)},
      {"script", fmt::format("{}\n{}\n{}", scene_js, plot_js, page_js)}};

  // One pass, so that a title which holds a placeholder stays as it is.
  BufferedWriter writer(out);
  std::string_view rest = page_html;
  for (std::size_t open = rest.find("{{"); open != std::string_view::npos; open = rest.find("{{")) {
    const std::size_t close = rest.find("}}", open);
    writer.write(rest.substr(0, open));
    writer.write(parts.at(rest.substr(open + 2, close - open - 2)));
    rest.remove_prefix(close + 2);
  }
  writer.write(rest);
  writer.finish();
}

}  // namespace jenga
