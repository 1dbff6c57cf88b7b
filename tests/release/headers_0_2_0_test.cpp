// A program written against what the public headers gained in release 0.2.0. It must compile and
// pass as it stands: never adapt it.

#include <sstream>
#include <type_traits>

#include <jenga/game/classics.hpp>
#include <jenga/game/filtered_play.hpp>
#include <jenga/game/game_lengths.hpp>
#include <jenga/game/monitor.hpp>
#include <jenga/game/move_reader.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/game/tower_reader.hpp>
#include <jenga/game/tower_stream.hpp>
#include <jenga/geometry/audit.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/certificate.hpp>
#include <jenga/geometry/drawing.hpp>
#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/grid.hpp>
#include <jenga/geometry/holes.hpp>
#include <jenga/geometry/inspection.hpp>
#include <jenga/geometry/mesh_matrices.hpp>
#include <jenga/geometry/mesh_reader.hpp>
#include <jenga/geometry/page.hpp>
#include <jenga/geometry/polygon_mesh.hpp>
#include <jenga/geometry/real_play.hpp>
#include <jenga/geometry/standing.hpp>
#include <jenga/geometry/union.hpp>
#include <jenga/geometry/verify.hpp>
#include <jenga/geometry/vertices.hpp>
#include <jenga/geometry/weld.hpp>

#include "tests/support/catch.hpp"

// Functions are called through their addresses and structs are unpacked, since a new overload,
// parameter or member would break a program that does either.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"

namespace jenga::test {
namespace {

using std::invoke;

TEST_CASE("Release 0.2.0's readers, notation and errors") {
  std::istringstream tower_text("A ring\nXXX\nX.X\nXXX\n");
  const auto [ring, tower_notes] = invoke(read_tower_file, tower_text);
  const auto [place, text] = ReadingNote(tower_notes.at(0));
  const auto [line, column, byte] = place;
  CHECK(to_string(ring) == "XXX/X.X/XXX");
  CHECK(line == 1);
  CHECK(describe(Place{2, 3}) == "line 2, column 3");

  std::istringstream words("XX\nX.\n");
  TowerReader towers(words);
  CHECK(to_string(towers.next().value()) == "XX");
  CHECK(towers.line() == 1);
  towers.take_notes();

  std::istringstream move_text("# game (3,4), support axis, locked 2\n1:2:1\n");
  const auto [moves, named, move_notes] = invoke(read_move_file, move_text);
  const auto [width, levels, support, locked] = named;
  CHECK(support == invoke(support_named, name_of(Support::axis)));
  CHECK(invoke(to_game, named, Game{}).levels == 4);
  std::istringstream one_move("1:2:1\n");
  MoveReader reader(one_move);
  CHECK(reader.next() == moves.at(0));
  CHECK_FALSE(reader.game().width.has_value());
  CHECK(reader.take_notes().empty());

  CHECK_CONTAINS(invoke(at_step, 4, moves[0], IllegalMove("why")).what(), "step 4");
  CHECK(InputError(Place{1}, "why").cause() == "why");
  CHECK(InputError(Place{1}, "why").place.line == 1);
  CHECK(LimitError("why").limit.size() + LimitError("why").most == 0);
  CHECK_THROWS_AS(invoke(require_legal, ring, Rules{}), InputError);
  CHECK_THROWS_AS(invoke(check_shard, Shard{2, 2}), InputError);
  const Monitor monitor([](const JobStatus& status) {
    const auto [unit, done, all] = status;
    return false;
  });
  CHECK_THROWS_AS(search_exhaustively({3, 5}), Cancelled);
}

TEST_CASE("Release 0.2.0's searches, counts and streams") {
  const Game game{3, 3};
  CHECK(invoke(general_formula_genus, game) == SearchTable(game).maximum(3).genus);
  CHECK(SearchTable::bytes(game) > 0);
  const Preference any_tower = [](const Tower&) { return most_preference_questions > 0; };
  const auto [genus, tower, moves, preferred] =
      invoke(search_for_genus, game, 2, any_tower).value();
  CHECK(preferred == true);
  CHECK(search_for_genus(game, 2).value().moves.size() == moves.size());
  const MaximaByMove maxima(game);
  CHECK(maxima.most_moves() == 8);
  CHECK(maxima.after(4).genus == maxima.after(4, any_tower).genus);
  CHECK(invoke(search_by_filtered_play, game, TowerFilter(any_tower)).genus == 3);
  const auto [solution, classes] = invoke(solve_filtered, Tower::full(3, 3), Rules{}, any_tower);
  CHECK(classes == invoke(count_classes, game));

  const auto [total, by_genus, missing, mean] = invoke(census_of_towers, game);
  CHECK(total == 1027);
  CHECK(invoke(census_of_classes, game).total == 337);
  CHECK(invoke(most_levels, game) == 6);
  CHECK(invoke(without_top_level, Tower::full(3, 3)) == Tower::full(3, 2));

  const MoveFilter no_move = [](const Tower&, const Move&) { return false; };
  CHECK(invoke(TowerStream::listed, game, 9, Shard{}).next() == std::nullopt);
  CHECK(invoke(TowerStream::sampled, game, 1, std::nullopt).next() ==
        TowerStream::sampled(game, 1).next());
  CHECK(invoke(TowerStream::played, game, 1, no_move).next() == Tower::full(3, 3));
  CHECK(TowerStream::played(game, 1).next() != TowerStream::listed(game).next());
}

TEST_CASE("Release 0.2.0's classic games") {
  const auto [nim_value, winning] = invoke(solve_subtraction, std::vector{1, 3, 4}, 5);
  CHECK(nim_value == 3);
  CHECK(invoke(solve_wythoff, 1, 2).nim_value == invoke(solve_rods, 3).nim_value);
  CHECK(invoke(solve_domineering, 3, 4).winner == Winner::right);
  const auto [value, winner, removed] = invoke(reduce_form, "{0,-1|1}");
  const auto [within, is_lefts, option, reversible, by, replaced_by, explanation] = removed.at(0);
  CHECK(value + ' ' + option == "1/2 -1");
}

TEST_CASE("Release 0.2.0's corners, holes and pictures") {
  const Tower ring = parse_word("XXX/X.X/XXX");
  CHECK(invoke(genus_by_union, ring) == invoke(count_vertex_types, ring).genus);
  const auto [point, type] = invoke(corners_of, ring).at(0);
  const auto [x, y, z] = point;
  CHECK(invoke(vertex_type, ring, GridPoint{x, y, z}) == VertexType::i);
  CHECK(invoke(defect_of, type) > 0);
  CHECK(invoke(is_solid, ring, GridPoint{}));

  Hole found;
  invoke(visit_holes, ring, HoleVisitor([&](const Hole& hole) { return found = hole, true; }));
  const auto [kind, level, gap, gap_above, loop] = found;
  const auto [first, last] = gap;
  CHECK(kind == HoleKind::window);
  const auto [windows, shafts] = invoke(count_holes, ring);
  CHECK(invoke(holes_by_level, ring).at(level - 1) == HoleCounts{windows, shafts});

  const auto [azimuth, elevation] = Viewpoint{};
  const PictureOptions options{"Ring", true, {}, true, {}, Viewpoint{azimuth, elevation}, false};
  const auto [title, mark_types, block, mark_holes, floor, view, bare] = options;
  std::ostringstream out;
  invoke(write_svg, out, ring, options);
  invoke(write_page, out, ring, Rules{}, options);
  invoke(write_game_page, out, Game{3, 3}, std::vector{Move{1, 2, 1}}, options);
  CHECK_CONTAINS(out.str(), "Ring");
}

TEST_CASE("Release 0.2.0's polygon meshes") {
  const Tower ring = parse_word("XXX/X.X/XXX");
  std::stringstream file;
  invoke(write_polygon_mesh, file, invoke(tower_mesh, ring, MeshOptions{}), MeshFormat::ply);
  CHECK(invoke(mesh_format_of, file.str()) == invoke(mesh_format_named, name_of(MeshFormat::ply)));
  auto [format, mesh, notes] = invoke(read_mesh, file);
  const auto [points, corners, face_starts, colours] = mesh;
  invoke(validate, mesh);
  const auto [joined, collapsed] = invoke(weld, mesh, invoke(coincidence_distance, mesh));
  CHECK(joined == 0);

  const auto [vertices, edges, faces, euler, components, component_of, closed, manifold, orientable,
              fault, repeated_vertex, genus, boundary_loops, genus_capped, coincident, defects,
              total_defect, genus_descartes, why_no_descartes] = inspect(mesh);
  const auto [its_vertices, its_edges, its_faces, its_euler, its_genus, its_loops, its_capped] =
      components.at(0);
  CHECK(its_genus == genus_descartes);
  CHECK(component_of.at(0) != Inspection::unused);
  const auto [positions, triangles] = invoke(tower_matrices, ring, std::nullopt);
  CHECK(inspect(positions, triangles).genus == 1);
  mesh.add_face(std::vector<std::uint32_t>{0, 1, 2});
  CHECK(mesh.face(mesh.faces() - 1).size() == 3);
}

TEST_CASE("Release 0.2.0's statics") {
  const Tower tipping = parse_word("XX/X.");
  const auto [floor, past_last, on_edge] = invoke(find_imbalance, tipping).value();
  CHECK(on_edge);
  const Certificate proof = invoke(decide_standing, tipping);
  const auto [verdict, forces, denominator, motion] = proof;
  const auto [level, slot, below, corners] = forces.at(0);
  const auto [moved_level, moved_slot, rise, tilt_x, tilt_y] = motion.at(0);
  CHECK(std::string(invoke(verdict_name, verdict)) == "borderline");
  CHECK(invoke(why_unproved, tipping, proof) == std::nullopt);
  CHECK(invoke(fraction_text, 2, 4) == "1/2");
  CHECK_FALSE(invoke(stands, tipping));

  const Game game{3, 2};
  const std::vector<Move> moves{{1, 1, 1}, {1, 2, 2}};
  CHECK(invoke(stands_through, Tower::full(3, 2), moves[0]));
  CHECK_FALSE(invoke(fall_during, Tower::full(3, 2), moves[0]).has_value());
  const auto [step, is_placed, fallen] = invoke(first_fall, game, moves).value();
  CHECK(step == 2);
  const auto [bound, maximum] = invoke(search_standing, game);
  CHECK(bound == invoke(search_standing_by_play, game).genus);
  CHECK(stands(invoke(random_standing_games, game, 1).next().value()));
  CHECK(invoke(solve_standing, Tower::full(3, 2), Rules{}).solution.nim_value == 2);
}

TEST_CASE("Release 0.2.0's verification and audit") {
  const Verification job{Grid{{5}, {3}}, Rules{}, true, Shard{}, false, {}};
  const auto [grid, rules, quick, shard, standing, claim] = job;
  const auto [widths, levels] = grid;
  grid.check();
  CHECK(job.games() == grid.cells());
  VerifiedGame game;
  invoke(verify, job, [&](std::span<const VerifiedGame> ready) { game = ready[0]; });
  const auto [n, k, formula, searched, replayed, euler, descartes, paper, paper_legal, exhaustive,
              visited, by_play, has_stood, problem] = game;
  CHECK(replayed == 10);
  const auto [statement, printed, corrected, not_checked] = invoke(audit, grid).at(0);
  const auto [words, cases, failures, counterexample] = printed;
  CHECK(printed.holds() == true);
}

}  // namespace
}  // namespace jenga::test

#pragma GCC diagnostic pop
