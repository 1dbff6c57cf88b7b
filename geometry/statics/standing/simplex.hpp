#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "geometry/statics/standing/equations.hpp"
#include "geometry/statics/standing/linear_system.hpp"

namespace jenga::statics {

/// The constraints A x = b and x >= 0, in whole numbers. The last unknown is to be made least.
struct Programme {
  std::vector<Column> columns;
  std::vector<int> constants;
  /// GLPK's tolerances suit numbers near 1, so floating point is given b in units of this size.
  double unit = 1;
};

/// GLPK's simplex method on a programme that has an optimum. It prints nothing, has checkpoints
/// between rounds of pivots, and throws std::bad_alloc if GLPK runs out of memory. It must stay on
/// the thread that made it.
class Simplex {
 public:
  /// The programme must outlive this.
  explicit Simplex(const Programme& programme);
  ~Simplex();

  /// Seeks the best basis in floating point, and may end at a wrong one.
  void optimise_roughly();
  /// Goes on to the best basis in rational arithmetic, which is much slower.
  void optimise_exactly();

  // These solve the present basis, and return nothing if it is singular.
  std::optional<Fractions> exact_unknowns() const;
  /// A multiplier for each row. At the best basis they weigh no column below 0, but for the last,
  /// which they weigh at -1 if its unknown is above 0.
  std::optional<Fractions> exact_multipliers() const;

 private:
  class Glpk;

  void set_constants(double unit);

  /// The columns of the basis, by number. GLPK may put in a row's slack, which is a column with
  /// one 1. Those are numbered after the programme's own.
  std::map<int, Column> basis() const;

  const Programme& programme_;
  std::unique_ptr<Glpk> glpk_;
};

}  // namespace jenga::statics
