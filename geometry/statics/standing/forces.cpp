#include "geometry/statics/standing/forces.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace jenga::statics {
namespace {

/// The weight of a block with all that presses on it, and the moments of that weight about the
/// block's low side and its low end.
struct Load {
  std::int64_t force;
  std::int64_t across;
  std::int64_t along;
};

/// The corners of a contact, named as the upper block sees them. Corner 0 is at its low side and
/// towards its low end, and corner 3 is opposite.
struct CornerIndices {
  explicit CornerIndices(int level) : along(level % 2 == 1 ? 1 : 2), across(3 - along) {}
  int along;
  int across;
};

/// Makes one block's forces carry its load exactly, and passes them on to the blocks below. The
/// corners of a single contact can absorb any error in the block's three equations. Returns whether
/// all the forces are still above 0.
bool carry(Load load, std::span<SmallContact> contacts, std::span<Load> loads_below) {
  const CornerIndices corner(contacts[0].level);
  bool all_push = true;
  for (SmallContact& contact : contacts) {
    auto& forces = contact.corners;
    const std::int64_t start = contact.below - 1;
    if (&contact == &contacts.back()) {
      forces[corner.across] = load.across - forces[3];
      forces[corner.along] = load.along - start * load.force - forces[3];
      forces[0] = load.force - forces[1] - forces[2] - forces[3];
    }
    all_push &= std::min({forces[0], forces[1], forces[2], forces[3]}) > 0;
    const std::int64_t total = forces[0] + forces[1] + forces[2] + forces[3];
    const std::int64_t across = forces[corner.across] + forces[3];
    const std::int64_t along = forces[corner.along] + forces[3];
    load = {load.force - total, load.across - across, load.along - start * total - along};
    // The lower block lies crosswise, so the two directions change places.
    Load& below = loads_below[contact.below];
    below = {below.force + total, below.across + along,
             below.along + (contact.slot - 1) * total + across};
  }
  return all_push;
}

/// Gives every contact an equal share of the load. To bring the resultant to its place, it slides
/// the shares along the block, by at most `most_slide`, and then moves just enough of them to the
/// outer edge of the outermost contact.
bool spread(const Load& load, std::span<SmallContact> contacts, double most_slide) {
  const auto force = static_cast<double>(load.force);
  const auto count = static_cast<double>(contacts.size());
  std::int64_t slot_sum = 0;
  for (const SmallContact& contact : contacts) slot_sum += contact.below;
  const double middle = static_cast<double>(slot_sum) / count - 0.5;
  const double offset = static_cast<double>(load.along) / force - middle;
  const bool leans_high = offset > 0;
  SmallContact& outermost = leans_high ? contacts.back() : contacts.front();
  const double edge = outermost.below - (leans_high ? 0 : 1);
  const double slide = std::clamp(offset, -most_slide, most_slide);
  const double moved = (offset - slide) / (edge - middle - slide);
  if (moved >= 1) return false;

  const CornerIndices corner(outermost.level);
  const double across = static_cast<double>(load.across) / force;
  const auto at_corners = [&](double total, double along) {
    std::array<std::int64_t, 4> forces{};
    forces[0] = static_cast<std::int64_t>(total * (1 - along) * (1 - across));
    forces[corner.along] = static_cast<std::int64_t>(total * along * (1 - across));
    forces[corner.across] = static_cast<std::int64_t>(total * (1 - along) * across);
    forces[3] = static_cast<std::int64_t>(total * along * across);
    return forces;
  };
  const auto share = at_corners(force * (1 - moved) / count, 0.5 + slide);
  for (SmallContact& contact : contacts) contact.corners = share;
  const auto extra = at_corners(force * moved, leans_high ? 1 : 0);
  for (std::size_t i = 0; i < 4; ++i) outermost.corners[i] += extra[i];
  return true;
}

/// Goes down the tower, and gives each block its forces.
bool settle(const Tower& tower, SmallForces& forces, double most_slide) {
  const std::int64_t weight = forces.denominator;
  const Load own_weight{weight, weight / 2, weight / 2 * tower.width()};
  std::vector<Load> loads(tower.width() + 1, own_weight);  // by slot
  std::vector<Load> loads_below = loads;
  std::span<SmallContact> rest = forces.contacts;
  for (int level = tower.height(); level >= 2; --level) {
    const std::size_t supports = tower.level(level - 1).blocks();
    for (int block = 0; block < tower.level(level).blocks(); ++block) {
      const std::span<SmallContact> contacts = rest.last(supports);
      rest = rest.first(rest.size() - supports);
      const Load load = std::exchange(loads[contacts[0].slot], own_weight);
      if (!spread(load, contacts, most_slide) || !carry(load, contacts, loads_below)) return false;
    }
    loads.swap(loads_below);
  }
  return true;
}

}  // namespace

std::int64_t count_contacts(const Tower& tower) {
  std::int64_t contacts = 0;
  for (int level = 2; level <= tower.height(); ++level)
    contacts += std::int64_t{tower.level(level).blocks()} * tower.level(level - 1).blocks();
  return contacts;
}

std::vector<SmallContact> list_contacts(const Tower& tower) {
  std::vector<SmallContact> contacts;
  contacts.reserve(count_contacts(tower));
  std::vector<int> slots;
  std::vector<int> slots_below;
  slots.reserve(tower.width());
  slots_below.reserve(tower.width());
  for (int number = 1; number <= tower.height(); ++number) {
    const Level& level = tower.level(number);
    slots.clear();
    for (int slot = level.first(); slot <= level.width(); slot = level.block_after(slot)) {
      slots.push_back(slot);
      for (const int below : slots_below) contacts.push_back({number, slot, below, {}});
    }
    slots.swap(slots_below);
  }
  return contacts;
}

std::int64_t finest_denominator(const Tower& tower) {
  // No moment is greater than the whole weight times the width. A few bits are kept spare.
  const auto moment = static_cast<std::uint64_t>(tower.blocks() * tower.width());
  return std::int64_t{1} << (58 - std::bit_width(moment));
}

std::optional<SmallForces> spread_loads(const Tower& tower, std::int64_t denominator) {
  SmallForces forces{list_contacts(tower), denominator};
  // Sliding keeps the loads on the next level even, which a leaning tower usually needs. Some need
  // the opposite.
  for (const double most_slide : {0.25, 0.499, 0.0}) {
    if (settle(tower, forces, most_slide)) return forces;
  }
  return std::nullopt;
}

}  // namespace jenga::statics
