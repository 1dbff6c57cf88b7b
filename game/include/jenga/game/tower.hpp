#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace jenga {

class Tower;
struct Move;
struct Rules;

/// A maximal row of adjacent blocks, from slot `first` to slot `last`.
struct Run {
  int first = 0;
  int last = 0;
  bool operator==(const Run&) const = default;
};

/// A set of slots out of 1..width. `X.XX` has three blocks in two runs.
class Level {
 public:
  /// An empty level. Throws InputError or LimitError for an impossible width.
  explicit Level(int width);
  static Level full(int width);

  int width() const { return width_; }
  int blocks() const { return blocks_; }
  bool is_empty() const { return blocks_ == 0; }
  bool is_full() const { return blocks_ == width_; }

  /// False for a slot outside 1..width.
  bool has(int slot) const {
    return in_range(slot) && (words()[word_of(slot)] & bit_of(slot)) != 0;
  }

  /// The first slot after `slot` that holds a block, or width + 1. Requires 0 <= slot <= width.
  int block_after(int slot) const;
  /// The first slot after `slot` that holds none, or width + 1. Requires 0 <= slot <= width.
  int gap_after(int slot) const;
  /// The last slot before `slot` that holds a block, or 0. Requires 1 <= slot <= width + 1.
  int block_before(int slot) const;

  int first() const { return block_after(0); }
  int last() const { return block_before(width_ + 1); }

  int run_count() const;
  std::vector<Run> runs() const;

  /// Puts a block in the slot or takes it out. Throws InputError outside 1..width.
  void set(int slot, bool block = true) {
    if (!in_range(slot)) throw_no_such_slot(slot);
    if (has(slot) != block) change(slot, block);
  }

  bool operator==(const Level&) const = default;

 private:
  friend void play(Tower& tower, std::span<const Move> moves, const Rules& rules);

  // Slot s is bit (s - 1) % 64 of word (s - 1) / 64. Bits past the width stay 0.
  using Word = std::uint64_t;
  static constexpr int word_bits = 64;
  static std::size_t word_of(int slot) { return static_cast<unsigned>(slot - 1) / word_bits; }
  static Word bit_of(int slot) { return Word{1} << (static_cast<unsigned>(slot - 1) % word_bits); }

  bool is_narrow() const { return width_ <= 2 * word_bits; }
  Word* words() { return is_narrow() ? narrow_.data() : wide_.data(); }
  const Word* words() const { return is_narrow() ? narrow_.data() : wide_.data(); }
  std::size_t word_count() const { return word_of(width_) + 1; }
  bool in_range(int slot) const {
    return static_cast<unsigned>(slot) - 1 < static_cast<unsigned>(width_);
  }
  /// Requires a slot that is not yet as it is to be.
  void change(int slot, bool block) {
    words()[word_of(slot)] ^= bit_of(slot);
    blocks_ += block ? 1 : -1;
  }
  int set_bit_after(int slot, Word flip) const;
  [[noreturn]] void throw_no_such_slot(int slot) const;

  int width_;
  int blocks_ = 0;
  // Not a dynamic_bitset: batches make millions of levels, and narrow ones stay off the heap.
  std::array<Word, 2> narrow_{};
  std::vector<Word> wide_;
};

/// One or more non-empty levels of one width, numbered from 1 at the bottom.
///
/// In a tower of width n, the block in slot s of level i is the box
///
///     [0,n] x [s-1,s] x [i-1,i]   for odd i,
///     [s-1,s] x [0,n] x [i-1,i]   for even i.
///
/// A tower need not be legal, nor able to stand.
class Tower {
 public:
  /// Takes the levels bottom first. Throws InputError if there are none, one is empty or their
  /// widths differ, and LimitError if the tower is too large.
  explicit Tower(std::vector<Level> levels);

  /// `height` full levels.
  static Tower full(int width, int height);

  int width() const { return levels_.front().width(); }
  int height() const { return static_cast<int>(levels_.size()); }
  std::int64_t blocks() const;

  /// Requires 1 <= number <= height().
  const Level& level(int number) const { return levels_[static_cast<std::size_t>(number - 1)]; }
  const Level& top() const { return levels_.back(); }
  const std::vector<Level>& levels() const { return levels_; }

  bool operator==(const Tower&) const = default;

 private:
  friend void play(Tower& tower, std::span<const Move> moves, const Rules& rules);

  std::vector<Level> levels_;
};

/// The genus of the tower's surface, from its runs alone.
///
/// A run is a box that meets every run of the neighbouring levels and nothing else. The solid so
/// has the shape of a graph, and with r_i runs in level i its genus is
///
///     sum r_i r_(i+1) - sum r_i + components.
///
/// Only a tower of one level can have more than one component. `X.X/X.X` has genus 1.
std::int64_t genus_by_runs(const Tower& tower);

}  // namespace jenga
