#include "geometry/statics/standing/simplex.hpp"

#include <utility>

#include <glpk.h>

#include <jenga/game/errors.hpp>

#include "game/base/task.hpp"

namespace jenga::statics {
namespace {

/// GLPK keeps its state by thread, unless it was built not to. Then threads must take turns.
std::unique_lock<std::recursive_mutex> wait_for_turn() {
  static std::recursive_mutex mutex;
  if (glp_config("TLS") != nullptr) return {};
  return std::unique_lock(mutex);
}

glp_smcp quiet_round_of(int pivots) {
  glp_smcp settings;
  glp_init_smcp(&settings);
  settings.msg_lev = GLP_MSG_OFF;
  settings.it_lim = pivots;
  return settings;
}

}  // namespace

// The caller may use GLPK too, so its state on this thread is left as it was found.
Simplex::Simplex(const Programme& programme)
    : programme_(programme),
      turn_(wait_for_turn()),
      owns_environment_(glp_init_env() == 0),
      terminal_setting_(glp_term_out(GLP_OFF)),
      problem_(glp_create_prob()) {
  // GLPK counts from 1, in its arrays too.
  glp_add_rows(problem_, static_cast<int>(programme.constants.size()));
  for (int row = 0; const int constant : programme.constants)
    glp_set_row_bnds(problem_, ++row, GLP_FX, constant, constant);
  const int last = static_cast<int>(programme.columns.size());
  glp_add_cols(problem_, last);
  std::vector<int> rows;
  std::vector<double> coefficients;
  for (int column = 1; column <= last; ++column) {
    rows.resize(1);
    coefficients.resize(1);
    for (const auto [row, coefficient] : programme.columns[column - 1]) {
      rows.push_back(row + 1);
      coefficients.push_back(coefficient);
    }
    glp_set_mat_col(problem_, column, static_cast<int>(rows.size()) - 1, rows.data(),
                    coefficients.data());
    glp_set_col_bnds(problem_, column, column == last ? GLP_FR : GLP_LO, 0, 0);
  }
  glp_set_obj_dir(problem_, GLP_MAX);
  // The multipliers are small, and this weight lifts them clear of GLPK's tolerance.
  glp_set_obj_coef(problem_, last, 1000);
}

Simplex::~Simplex() {
  glp_delete_prob(problem_);
  glp_term_out(terminal_setting_);
  if (owns_environment_) glp_free_env();
}

void Simplex::optimise_roughly() {
  const glp_smcp settings = quiet_round_of(500);
  // Rounding can make it go round in circles, so it stops at many times the usual number of pivots.
  const int most_rounds = 10 + glp_get_num_rows(problem_) / 10;
  for (int round = 0; round < most_rounds; ++round) {
    checkpoint();
    if (glp_simplex(problem_, &settings) != GLP_EITLIM) return;
  }
}

void Simplex::optimise_exactly() {
  const glp_smcp settings = quiet_round_of(20);
  int outcome = glp_exact(problem_, &settings);
  if (outcome == GLP_ESING || outcome == GLP_EBADB) {
    glp_std_basis(problem_);
    outcome = GLP_EITLIM;
  }
  while (outcome == GLP_EITLIM) {
    checkpoint();
    outcome = glp_exact(problem_, &settings);
  }
  if (outcome != 0 || glp_get_status(problem_) != GLP_OPT)
    throw CheckFailure("the exact simplex method found no optimum, though there is one");
}

std::vector<int> Simplex::basis() const {
  std::vector<int> basis;
  for (int row = 0; row < std::ssize(programme_.constants); ++row) {
    if (glp_get_row_stat(problem_, row + 1) == GLP_BS) basis.push_back(-1 - row);
  }
  for (int column = 0; column < std::ssize(programme_.columns); ++column) {
    if (glp_get_col_stat(problem_, column + 1) == GLP_BS) basis.push_back(column);
  }
  return basis;
}

std::vector<Programme::Entry> Simplex::entries_of(int basic) const {
  if (basic < 0) return {{-1 - basic, 1}};
  return programme_.columns[basic];
}

std::vector<double> Simplex::rough_unknowns() const {
  std::vector<double> unknowns(programme_.columns.size());
  for (int column = 0; double& unknown : unknowns) unknown = glp_get_col_prim(problem_, ++column);
  return unknowns;
}

std::optional<Fractions> Simplex::exact_unknowns() const {
  const std::vector<int> basic = basis();
  std::vector<Equation> equations;
  equations.reserve(basic.size());
  for (const int constant : programme_.constants) equations.push_back({{}, constant});
  for (int i = 0; i < std::ssize(basic); ++i) {
    for (const auto [row, coefficient] : entries_of(basic[i]))
      equations[row].coefficients[i] = coefficient;
  }
  auto solution = solve_exactly(std::move(equations));
  if (!solution) return std::nullopt;
  Fractions unknowns{std::vector<BigInt>(programme_.columns.size()), solution->denominator};
  for (std::size_t i = 0; i < basic.size(); ++i) {
    if (basic[i] >= 0) unknowns.numerators[basic[i]] = std::move(solution->numerators[i]);
  }
  return unknowns;
}

std::optional<Fractions> Simplex::exact_multipliers() const {
  std::vector<Equation> equations;
  for (const int basic : basis()) {
    Equation& equation = equations.emplace_back();
    for (const auto [row, coefficient] : entries_of(basic))
      equation.coefficients[row] = coefficient;
    equation.constant = basic + 1 == std::ssize(programme_.columns) ? 1 : 0;
  }
  return solve_exactly(std::move(equations));
}

}  // namespace jenga::statics
