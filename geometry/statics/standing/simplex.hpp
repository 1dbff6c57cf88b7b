#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "geometry/statics/standing/linear_system.hpp"

struct glp_prob;

namespace jenga::statics {

/// The constraints A x = b, in whole numbers. The last unknown is free and is to be as great as it
/// can be. The others are at least 0.
struct Programme {
  struct Entry {
    int row;
    int coefficient;
  };
  std::vector<std::vector<Entry>> columns;  ///< Of A, without its zeros.
  std::vector<int> constants;
};

/// GLPK's simplex method on a programme that has an optimum. It prints nothing, and has checkpoints
/// between rounds of pivots. It must stay on the thread that made it.
class Simplex {
 public:
  /// The programme must outlive this.
  explicit Simplex(const Programme& programme);
  Simplex(const Simplex&) = delete;
  Simplex& operator=(const Simplex&) = delete;
  ~Simplex();

  /// Seeks the best basis in floating point, and may end at a wrong one.
  void optimise_roughly();
  /// Goes on to the best basis in rational arithmetic, which is much slower.
  void optimise_exactly();

  // These read the present basis. The exact ones return nothing if it is singular.
  std::vector<double> rough_unknowns() const;
  std::optional<Fractions> exact_unknowns() const;
  /// The dual solution, which has a multiplier for each row.
  std::optional<Fractions> exact_multipliers() const;

 private:
  /// The columns of the basis. A row whose slack is in it, at 0, has -1 - row.
  std::vector<int> basis() const;
  std::vector<Programme::Entry> entries_of(int basic) const;

  const Programme& programme_;
  std::unique_lock<std::recursive_mutex> turn_;
  bool owns_environment_;
  int terminal_setting_;
  glp_prob* problem_;
};

}  // namespace jenga::statics
