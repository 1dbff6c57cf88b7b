#pragma once

#include <jenga/game/rules.hpp>
#include <jenga/geometry/audit.hpp>

#include "geometry/checks/measured_paper_tower.hpp"

// The paper's statements, each as a function that tries it on one case and records the outcome.
// A case that a statement does not speak of is not recorded.

namespace jenga {

/// Section 3, on a position reached by real moves.
void try_second_level_is_full(const Tower& position, Finding& finding);
void try_top_and_third_level(const Tower& position, Finding& finding);

/// Equations (3.1), (3.2) and (3.3), on each vertex of the tower's mesh.
void try_defects(const Tower& tower, Finding& type_i, Finding& type_ii, Finding& type_iii);

void try_definition_4_1(const MeasuredPaperTower& q, Finding& finding);
void try_remark_4_3(const MeasuredPaperTower& q, Finding& finding);
void try_lemma_4_4(const MeasuredPaperTower& q, Finding& finding);
void try_remark_4_5(const MeasuredPaperTower& q, Finding& finding);
void try_proposition_5_1(const MeasuredPaperTower& q, Finding& finding);
void try_remark_5_2(const MeasuredPaperTower& q, Finding& finding);
void try_theorem_5_3(const MeasuredPaperTower& q, Finding& finding);
void try_proposition_6_1(const MeasuredPaperTower& q, Finding& finding);
void try_theorem_6_2(const MeasuredPaperTower& q, Finding& finding);

/// Propositions 7.2 and 7.3: `searched` is the greatest genus of any legal tower of the game.
void try_maximality(const Game& game, std::int64_t searched, Finding& finding);

}  // namespace jenga
