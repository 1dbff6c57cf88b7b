#include "game/count/level_cursor.hpp"

#include <algorithm>

namespace jenga {
namespace {

int spare_gaps(int width, Shape shape) {
  return shape.runs == 0 ? 0 : width - shape.blocks - (shape.runs - 1);
}

}  // namespace

LevelCursor::LevelCursor(int width, Shape shape, int margin)
    : width_(width),
      shape_(shape),
      lengths_(shape.blocks - shape.runs, std::max(shape.runs, 1), width),
      gaps_(spare_gaps(width, shape), shape.runs + 1, margin) {}

Level LevelCursor::level() const {
  Level level(width_);
  int slot = 1;
  for (int run = 0; run < shape_.runs; ++run) {
    slot += gaps_.parts()[run];
    for (const int last = slot + lengths_.parts()[run]; slot <= last; ++slot) level.set(slot);
    ++slot;
  }
  return level;
}

void LevelCursor::seek(const BigInt& rank, Binomials& binomials) {
  const BigInt gap_choices = gaps_.count(binomials);
  lengths_.seek(rank / gap_choices, binomials);
  gaps_.seek(rank % gap_choices, binomials);
}

BigInt count_levels(int width, Shape shape, int margin, Binomials& binomials) {
  if (shape.runs == 0) return 1;
  const BigInt gap_choices =
      binomials.compositions(spare_gaps(width, shape), shape.runs + 1, 2, margin);
  return gap_choices * binomials.choose(shape.blocks - 1, shape.runs - 1);
}

BigInt count_palindromes(int width, Shape shape, Binomials& binomials) {
  if (shape.runs == 0) return 1;
  return binomials.palindromes(spare_gaps(width, shape), shape.runs + 1) *
         binomials.palindromes(shape.blocks - shape.runs, shape.runs);
}

}  // namespace jenga
