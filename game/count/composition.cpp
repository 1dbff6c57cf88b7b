#include "game/count/composition.hpp"

#include <algorithm>

namespace jenga {

Composition::Composition(int total, int parts, int end_cap)
    : total_(total), end_cap_(end_cap), parts_(parts) {
  fill_from(0, total);
}

/// The smallest that a part can be, when it and those after it must hold `rest`.
int Composition::least(int index, int rest) const {
  if (index == size() - 1) return rest;
  return index == size() - 2 ? std::max(0, rest - end_cap_) : 0;
}

void Composition::fill_from(int index, int rest) {
  for (; index < size(); ++index) {
    parts_[index] = least(index, rest);
    rest -= parts_[index];
  }
}

bool Composition::advance() {
  int rest = 0;
  for (int index = size() - 2; index >= 0; --index) {
    rest += parts_[index + 1];
    if (rest > 0 && (index > 0 || parts_[0] < end_cap_)) {
      ++parts_[index];
      fill_from(index + 1, rest - 1);
      return true;
    }
  }
  fill_from(0, total_);
  return false;
}

BigInt Composition::count(Binomials& binomials) const {
  return binomials.compositions(total_, size(), std::min(size(), 2), end_cap_);
}

void Composition::seek(BigInt rank, Binomials& binomials) {
  int rest = total_;
  for (int index = 0; index < size() - 1; ++index) {
    int& part = parts_[index];
    for (part = least(index, rest);; ++part) {
      const BigInt endings = binomials.compositions(rest - part, size() - index - 1, 1, end_cap_);
      if (rank < endings) break;
      rank -= endings;
    }
    rest -= part;
  }
  parts_.back() = rest;
}

}  // namespace jenga
