// One linear programme gives all three verdicts. It makes the least force as great as it can, up to
// a small force that is enough, and lets it be negative, so there is always an optimum. The tower
// stands, is borderline or falls as that is above, at or below 0. In the last two cases the dual
// solution is a motion that closes no corner, opens them by 1 in all, and raises the centres by
// that same optimum.

#include "geometry/statics/standing/programme.hpp"

#include <map>
#include <span>
#include <utility>

#include <jenga/game/errors.hpp>

#include "game/base/limits.hpp"
#include "geometry/statics/standing/forces.hpp"
#include "geometry/statics/standing/simplex.hpp"

namespace jenga {

namespace statics {
namespace {

/// A block above level 1. It has three rows: the force, and its moments in x and y about the
/// block's low corner.
struct FreeBlock {
  int level;
  int slot;

  bool lies_along_x() const { return level % 2 == 1; }
  int low_x() const { return lies_along_x() ? 0 : slot - 1; }
  int low_y() const { return lies_along_x() ? slot - 1 : 0; }
};

/// In the programme a block weighs this much, and a least force of 1 is enough. Half of it is
/// whole, and so are a block's moments.
constexpr int block_weight = 2048;

/// The unknowns are each corner's force less the least force, and then how far the least force
/// falls short of 1.
class Equilibrium {
 public:
  explicit Equilibrium(const Tower& tower) : contacts_(list_contacts(tower)) {
    for (const SmallContact& contact : contacts_) {
      if (first_rows_.try_emplace({contact.level, contact.slot}, 3 * first_rows_.size()).second) {
        const bool along_x = FreeBlock{contact.level, contact.slot}.lies_along_x();
        const int across = block_weight / 2;
        const int along = across * tower.width();
        programme_.constants.insert(
            programme_.constants.end(),
            {block_weight, along_x ? along : across, along_x ? across : along});
      }
      for (int corner = 0; corner < 4; ++corner) add_column(contact, corner);
    }
    std::vector<int> sums(programme_.constants.size());
    for (const auto& column : programme_.columns) {
      for (const auto [row, coefficient] : column) sums[row] += coefficient;
    }
    auto& shortfall = programme_.columns.emplace_back();
    for (int row = 0; row < std::ssize(sums); ++row) {
      programme_.constants[row] -= sums[row];
      if (sums[row] != 0) shortfall.push_back({row, -sums[row]});
    }
  }

  const Programme& programme() const { return programme_; }

  /// What the basis proves if it is the best one.
  std::optional<Certificate> certificate_from(const Simplex& simplex) const {
    const auto unknowns = simplex.exact_unknowns();
    if (!unknowns) return std::nullopt;
    const BigInt least = unknowns->denominator - unknowns->numerators.back();
    Certificate certificate{least > 0 ? Verdict::stands : Verdict::borderline};
    if (least < 0) {
      certificate.verdict = Verdict::falls;
    } else {
      certificate.denominator = block_weight * unknowns->denominator;
      auto excess = unknowns->numerators.begin();
      for (const SmallContact& contact : contacts_) {
        certificate.forces.push_back({contact.level, contact.slot, contact.below});
        for (BigInt& force : certificate.forces.back().corners) force = least + *excess++;
      }
    }
    if (least <= 0)
      certificate.motion = motion_from(simplex.exact_multipliers().value().numerators);
    return certificate;
  }

 private:
  void add_column(const SmallContact& contact, int corner) {
    const FreeBlock upper{contact.level, contact.slot};
    const FreeBlock lower{contact.level - 1, contact.below};
    const int x = upper.low_x() + lower.low_x() + corner % 2;
    const int y = upper.low_y() + lower.low_y() + corner / 2;
    auto& column = programme_.columns.emplace_back();
    for (const auto& [block, sign] : {std::pair{upper, 1}, std::pair{lower, -1}}) {
      if (block.level == 1) continue;
      const int row = first_rows_.at({block.level, block.slot});
      column.push_back({row, sign});
      if (x != block.low_x()) column.push_back({row + 1, sign * (x - block.low_x())});
      if (y != block.low_y()) column.push_back({row + 2, sign * (y - block.low_y())});
    }
  }

  std::vector<BlockMotion> motion_from(std::vector<BigInt> multipliers) const {
    // A basis that is only nearly the best lets some corners close a little. Raising the upper
    // block of each, from the bottom up, mends that, and a tower that clearly falls still does.
    for (const auto& column : std::span(programme_.columns).first(4 * contacts_.size())) {
      BigInt opening = 0;
      for (const auto [row, coefficient] : column) opening += coefficient * multipliers[row];
      if (opening < 0) multipliers[column.front().row] -= opening;
    }
    std::vector<BlockMotion> motion;
    for (const auto& [place, row] : first_rows_) {
      const FreeBlock block{place.first, place.second};
      const BigInt& tilt_x = multipliers[row + 1];
      const BigInt& tilt_y = multipliers[row + 2];
      const BigInt rise = multipliers[row] - tilt_x * block.low_x() - tilt_y * block.low_y();
      if (rise != 0 || tilt_x != 0 || tilt_y != 0)
        motion.push_back({block.level, block.slot, rise, tilt_x, tilt_y});
    }
    return motion;
  }

  std::vector<SmallContact> contacts_;
  std::map<std::pair<int, int>, int> first_rows_;  // by level and slot
  Programme programme_{{}, {}, block_weight / 2.0};
};

}  // namespace

Certificate decide_by_programme(const Tower& tower, Arithmetic arithmetic) {
  limits.programme_contacts.check(count_contacts(tower));
  const Equilibrium equilibrium(tower);
  Simplex simplex(equilibrium.programme());
  if (arithmetic == Arithmetic::rough_first) {
    simplex.optimise_roughly();
    auto found = equilibrium.certificate_from(simplex);
    if (found && !why_unproved(tower, *found)) return std::move(*found);
  }
  simplex.optimise_exactly();
  return checked(tower, equilibrium.certificate_from(simplex).value());
}

Certificate checked(const Tower& tower, Certificate certificate) {
  if (const auto fault = why_unproved(tower, certificate))
    throw CheckFailure("the checker refuses the certificate of statics: " + *fault);
  return certificate;
}

}  // namespace statics
}  // namespace jenga
