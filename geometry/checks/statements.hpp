#pragma once

#include <jenga/game/rules.hpp>
#include <jenga/geometry/audit.hpp>

#include "geometry/surface/defects.hpp"

// The paper's statements, each as a function that tries it on one case and records the outcome.
// A case that a statement does not speak of is not recorded.

namespace jenga {

/// Q(n,k), built and meshed, which the audit holds the paper's statements against.
struct MeasuredPaperTower {
  /// Requires n >= 2 and k >= 3.
  MeasuredPaperTower(int width, int levels);

  std::string name() const;

  std::int64_t n;
  std::int64_t k;
  Tower tower;
  MeasuredSurface surface;
  TypeCounts types;              ///< They are counted on the solid, and not on the surface.
  TypeCounts types_without_top;  ///< These are the ones that the paper counts.
};

/// Counts a case. `describe` is called only for the first failure.
template <class Describe>
void record(Trial& trial, bool held, Describe describe) {
  ++trial.cases;
  if (!held && trial.failures++ == 0) trial.counterexample = describe();
}

/// Section 3, on a position reached by real moves.
void try_second_level_is_full(const Tower& position, Finding& finding);
void try_top_and_third_level(const Tower& position, Finding& finding);

/// Equation (3.1), (3.2) or (3.3), on each vertex of the mesh that has the type.
void try_defects(const MeasuredPaperTower& q, VertexType type, Finding& finding);

void try_definition_4_1(const MeasuredPaperTower& q, Finding& finding);
void try_remark_4_3(const MeasuredPaperTower& q, Finding& finding);
void try_remark_4_3_for_even_n(const MeasuredPaperTower& q, Finding& finding);
void try_lemma_4_4(const MeasuredPaperTower& q, Finding& finding);
void try_remark_4_5(const MeasuredPaperTower& q, Finding& finding);
void try_proposition_5_1(const MeasuredPaperTower& q, Finding& finding);
void try_remark_5_2(const MeasuredPaperTower& q, Finding& finding);
void try_theorem_5_3(const MeasuredPaperTower& q, Finding& finding);
void try_proposition_6_1(const MeasuredPaperTower& q, Finding& finding);
void try_theorem_6_2(const MeasuredPaperTower& q, Finding& finding);

/// Propositions 7.2 and 7.3: `searched` is the greatest genus of any legal tower of the game.
void try_maximality(const Game& game, std::int64_t searched, Finding& finding);

/// The three inequalities of section 7.2, about the towers Q^(2) and Q^(3) made from Q(n,k).
void try_q2_is_lower(const MeasuredPaperTower& q, Finding& finding);
void try_q3_is_lower(const MeasuredPaperTower& q, Finding& finding);
void try_q3_bounds_q(const MeasuredPaperTower& q, Finding& finding);

}  // namespace jenga
