#include "geometry/drawing/page/history.hpp"

#include <set>
#include <utility>

#include <jenga/game/errors.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/geometry/balance.hpp>

#include "game/base/limit.hpp"
#include "geometry/surface/vertex_types.hpp"

namespace jenga {

namespace limits {
constexpr Limit page_changes{"page_changes", 500'000, "moves times width in a page"};
}  // namespace limits

namespace {

/// The grid points on a block, which are the only ones whose type it affects.
void add_points_of_block(std::set<GridPoint>& points, int width, int level, int slot) {
  for (int along = 0; along <= width; ++along) {
    for (const int across : {slot - 1, slot}) {
      for (const int z : {level - 1, level})
        points.insert(level % 2 == 1 ? GridPoint{along, across, z} : GridPoint{across, along, z});
    }
  }
}

void measure(const Tower& tower, Moment& moment) {
  for (const TypeChange& change : moment.changes) {
    add_vertex(moment.types, change.before, -1);
    add_vertex(moment.types, change.after);
  }
  moment.genus = genus_by_runs(tower);
  moment.balanced = is_balanced(tower);
  if (tower.height() > 1 && genus_of_types(moment.types, 1) != moment.genus) {
    throw CheckFailure("the vertex types and the runs disagree on the way to the tower");
  }
}

Moment make_move(Tower& tower, const Move& move, const Rules& rules, const TypeCounts& types) {
  Moment moment{.move = move, .building_level = building_level(tower), .types = types};
  std::set<GridPoint> points;
  add_points_of_block(points, tower.width(), move.level, move.slot);
  add_points_of_block(points, tower.width(), moment.building_level, move.place);
  for (const GridPoint point : points)
    moment.changes.push_back({point, vertex_type(tower, point), VertexType::flat});
  play(tower, move, rules);
  for (TypeChange& change : moment.changes) change.after = vertex_type(tower, change.point);
  std::erase_if(moment.changes,
                [](const TypeChange& change) { return change.before == change.after; });
  measure(tower, moment);
  return moment;
}

}  // namespace

History history_of(const Tower& tower, const Rules& rules) {
  const bool is_legal = !why_illegal(tower, rules);
  const std::vector<Move> moves = is_legal ? moves_to(tower, rules) : std::vector<Move>();
  limits::page_changes.check(std::ssize(moves) * tower.width());

  Tower current = is_legal
                      ? Tower::full(tower.width(), static_cast<int>(tower.blocks() / tower.width()))
                      : tower;
  History history{current, {Moment()}};
  for (const auto& [point, type] : corners_of(current))
    history.moments[0].changes.push_back({point, VertexType::flat, type});
  measure(current, history.moments[0]);
  for (const Move& move : moves)
    history.moments.push_back(make_move(current, move, rules, history.moments.back().types));
  return history;
}

}  // namespace jenga
