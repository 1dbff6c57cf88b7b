// Towers, moves and the rules.

#include <jenga/game/paper.hpp>
#include <jenga/geometry/real_play.hpp>

#include "tools/python/calls.hpp"

namespace jenga::python {
namespace {

Rules rules_of(Support support, int locked) {
  if (locked < 0) throw InputError("locked must be at least 0");
  return {support, locked};
}

std::vector<Move> allowed_moves(const Tower& tower, Support support, Int locked, bool standing) {
  return run(
      [&] {
        std::vector<Move> moves = legal_moves(tower, rules_of(support, locked));
        if (standing)
          std::erase_if(moves, [&](const Move& move) { return !stands_through(tower, move); });
        return moves;
      },
      !standing);
}

Tower after_moves(const Tower& start, const py::args& moves, Support support, Int locked,
                  bool standing) {
  std::vector<Move> list;
  for (const py::handle move : moves)
    list.push_back(item_as<Move>(move, "a move, such as '2:1:3' (put * before a list of moves)"));
  return run(
      [&, rules = rules_of(support, locked)] {
        Tower tower = start;
        for (const Move& move : list) {
          const std::optional<Tower> before = standing ? std::optional(tower) : std::nullopt;
          try {
            play(tower, move, rules);
            if (before && !stands_through(*before, move))
              throw IllegalMove("the tower would not stand");
          } catch (const IllegalMove& error) {
            throw at_step(&move - list.data() + 1, move, error);
          }
        }
        return tower;
      },
      !standing);
}

}  // namespace

void bind_towers(py::module_& module) {
  module.def(
      "plain_word", [](const Tower& tower) { return to_string(tower); }, "word"_a, py::pos_only(),
      "The word in X and dots alone.");
  module.def(
      "start_tower",
      [](Int n, Int k) {
        return start_tower({n, k});
      },
      "n"_a, "k"_a, "The start of the (n,k) game: k full levels of n blocks.");
  module.def(
      "paper_tower", [](Int n, Int k) { return paper_tower(n, k); }, "n"_a, "k"_a,
      "Q(n,k), the paper's tower of the greatest genus, for n >= 2 and k >= 3.");
  module.def(
      "formula",
      [](Int n, Int k, Int locked) {
        return general_formula_genus({n, k, {.locked = locked}});
      },
      "n"_a, "k"_a, py::kw_only(), "locked"_a = 1,
      "The greatest genus in the (n,k) game by the formula, which is the paper's for locked=1.");
  module.def("legal_moves", allowed_moves, "tower"_a, py::kw_only(), "support"_a = "any",
             "locked"_a = 1, "standing"_a = false,
             "Every move that the rules allow, ordered by level, slot and place.\n\n"
             "With standing=True, the tower must also stand once the block is lifted and placed.");
  module.def(
      "play", after_moves, "tower"_a, "support"_a = "any", "locked"_a = 1, "standing"_a = false,
      "The tower after the moves, as in play(tower, '1:2:1', (2, 2, 3)) or play(tower, *moves).\n\n"
      "Raises IllegalMove, naming the step and the rule that it breaks.");
  module.def(
      "why_illegal",
      [](const Tower& tower, Support support, Int locked) {
        return why_illegal(tower, {support, locked});
      },
      "tower"_a, py::kw_only(), "support"_a = "any", "locked"_a = 1,
      "Why no moves lead from a start to this tower, or None if some do.");
  module.def(
      "moves_to",
      [](const Tower& tower, Support support, Int locked) {
        return moves_to(tower, {support, locked});
      },
      "tower"_a, py::kw_only(), "support"_a = "any", "locked"_a = 1,
      "Moves from the start to a legal tower.");
}

}  // namespace jenga::python
