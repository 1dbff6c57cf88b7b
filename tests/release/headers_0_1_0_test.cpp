// A program written against every public header of release 0.1.0. It must compile and pass as it
// stands: add to it for a later release, and never adapt it.

#include <sstream>
#include <type_traits>

#include <jenga/game/count.hpp>
#include <jenga/game/enumerate.hpp>
#include <jenga/game/errors.hpp>
#include <jenga/game/level.hpp>
#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/game/rules.hpp>
#include <jenga/game/run_genus.hpp>
#include <jenga/game/search.hpp>
#include <jenga/game/shard.hpp>
#include <jenga/game/solve.hpp>
#include <jenga/game/tower.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/genus.hpp>
#include <jenga/geometry/mesh_file.hpp>
#include <jenga/geometry/surface.hpp>

#include "tests/support/catch.hpp"

// Functions are called through their addresses and structs are unpacked, since a new overload,
// parameter or member would break a program that does either.

namespace jenga::test {
namespace {

using std::invoke;

TEST_CASE("Release 0.1.0's levels, towers and moves") {
  Level level(5);
  CHECK(level.is_empty());
  for (const int slot : {1, 2, 4, 5}) level.set(slot);
  level.set(5, false);
  CHECK(to_string(level) == "XX.X.");
  CHECK(std::vector{level.width(), level.blocks(), level.first(), level.last(), level.run_count(),
                    level.block_after(2), level.gap_after(0),
                    level.block_before(4)} == std::vector{5, 3, 1, 4, 2, 4, 3, 2});
  const auto [first, last] = level.runs().at(0);
  CHECK(Run{first, last} == Run{1, 2});
  CHECK(level.has(4));
  CHECK(Level::full(2).is_full());
  CHECK(Tower({level, Level::full(5)}).level(1) == level);

  const Game game{3, 3, Rules{Support::axis, 1}};
  const auto [width, levels, rules] = game;
  const auto [support, locked] = rules;
  Tower tower = invoke(start_tower, game);
  CHECK(tower == Tower::full(width, levels));
  CHECK(locked == 1);
  CHECK(invoke(legal_moves, tower, rules).size() == 18);
  const auto [from, slot, place] = invoke(parse_move, "1:2:3");
  play(tower, Move{from, slot, place}, rules);
  play(tower, std::vector{Move{2, 2, 1}}, rules);
  CHECK(tower == invoke(parse_word, "X.X/XXX/X.X/X.X"));
  CHECK(tower.width() == 3);
  CHECK(tower.height() == 4);
  CHECK(tower.blocks() == 9);
  CHECK(tower.top() == tower.levels().back());
  CHECK(invoke(building_level, tower) == 4);
  CHECK(invoke(meets_support, tower.top(), support));
  CHECK_FALSE(invoke(why_illegal, tower, rules).has_value());
  CHECK(to_string(invoke(moves_to, tower, rules).at(0)) == "1:2:1");
  CHECK(invoke(genus_by_runs, tower) == 2);

  std::istringstream tower_file("X.X\nXXX\n");
  CHECK(to_string(invoke(read_tower, tower_file)) == "X.X/XXX");
  std::istringstream move_file("1:2:3 2:2:1");
  CHECK(invoke(read_moves, move_file) == std::vector<Move>{{1, 2, 3}, {2, 2, 1}});
}

TEST_CASE("Release 0.1.0's searches, counts and solver") {
  const Game game{.width = 3, .levels = 3};
  const auto [genus, tower, moves, visited] = invoke(search_by_recurrence, game);
  CHECK(genus == invoke(formula_genus, 3, 3));
  CHECK(moves.size() == 4);
  CHECK_FALSE(visited);
  CHECK(tower.height() == invoke(paper_tower, 3, 3).height());
  std::uint64_t reported = 0;
  const Progress progress = [&](std::uint64_t done, std::uint64_t) { reported = done; };
  const std::optional<Maximum> best = invoke(search_exhaustively, game, Shard{0, 1}, progress);
  CHECK(best.value().towers_visited == 1027);
  CHECK(std::exchange(reported, 0) == 1027);
  CHECK(invoke(search_by_play, game, progress).genus == 3);
  CHECK(reported == 1027);
  CHECK(search_exhaustively(game).value().genus == search_by_play(game).genus);

  CHECK(invoke(count_towers, game) == BigInt(1027));
  const std::map<std::int64_t, BigInt> by_genus = invoke(count_by_genus, game);
  CHECK(by_genus.at(3) == 9);
  CHECK(invoke(most_moves, game) == 8);
  std::string word;
  const TowerVisitor keep_first = [&](const Tower& found) {
    word = to_string(found);
    return false;
  };
  const auto [index, count] = Shard{};
  invoke(enumerate_towers, game, keep_first, 2, Shard{index, count});
  CHECK(word == "XX./XXX/X.X/X.X");
  enumerate_towers(game, keep_first);
  CHECK(word == "XXX/XXX/X../X../X..");
  invoke(sample_towers, Game{3, 6}, 1, keep_first);
  CHECK(word == "X../XXX/XXX/.XX/..X/X../X../.X./X.X/X.X/..X");

  const auto [nim_value, winning] =
      Solution(invoke(solve, Tower::full(3, 2), Rules{Support::axis}));
  CHECK(nim_value == 2);
  CHECK(winning.size() == 3);
}

TEST_CASE("Release 0.1.0's surfaces and mesh files") {
  const Tower ring = parse_word("XXX/X.X/XXX");
  const GenusReport report = invoke(measure_genus, ring);
  const auto& [euler, descartes, by_runs] = report;
  const auto [vertices, edges, faces, components, genus] = EulerCount(euler);
  CHECK(std::vector{vertices, edges, faces, components, genus, by_runs} ==
        std::vector<std::int64_t>{24, 44, 20, 1, 1, 1});
  const auto [types, by_floor, descartes_genus] = DescartesCount(descartes);
  const auto [type_i, type_ii, type_iii] = types;
  CHECK(TypeCounts{type_i, type_ii, type_iii} == TypeCounts{8, 8, 0});
  CHECK(by_floor.size() == 4);
  CHECK(descartes_genus == 1);
  CHECK(report.routes_agree());
  CHECK(invoke(is_balanced, ring));

  const Surface surface = invoke(boundary_surface, ring);
  CHECK(surface.number_of_vertices() == 24);
  CHECK(invoke(count_euler, surface).genus == invoke(count_descartes, ring, surface).genus);

  const auto [length, width, height] = BlockSize{75, 25, 15};
  const auto [triangulate, colour, block] = MeshOptions{true, false, {{length, width, height}}};
  for (const auto format : {MeshFormat::off, MeshFormat::obj, MeshFormat::ply, MeshFormat::stl}) {
    std::ostringstream scaled;
    invoke(write_mesh, scaled, ring, format, MeshOptions{triangulate, colour, block});
    std::ostringstream plain;
    write_mesh(plain, ring, format);
    CHECK(scaled.str() != plain.str());
  }
}

TEST_CASE("Release 0.1.0's errors") {
  static_assert(std::is_base_of_v<std::runtime_error, Error>);
  for (const Error& error : {Error(InputError("why")), Error(LimitError(std::string("why"))),
                             Error(IllegalMove("why")), Error(CheckFailure("why"))}) {
    CHECK(std::string(error.what()) == "why");
  }
  Tower tower = Tower::full(3, 2);
  CHECK_THROWS_AS(parse_word("XoX"), InputError);
  CHECK_THROWS_AS(Tower::full(100'000, 2), LimitError);
  CHECK_THROWS_AS(play(tower, Move{2, 1, 1}, Rules{}), IllegalMove);
  CHECK_THROWS_AS(count_descartes(parse_word("X.X"), boundary_surface(tower)), CheckFailure);
}

}  // namespace
}  // namespace jenga::test
