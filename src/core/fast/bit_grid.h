// A set of cells, one bit each, cut into strips 64 columns wide.
// The rows of a strip are adjacent words, so the cells near any point share a few cache lines.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/grid.h"

namespace babyshark::fast {

class BitGrid {
 public:
  /// Empty rows above and below each strip, which may be read.
  static constexpr int margin = 4;

  explicit BitGrid(int size) : size_(size), words_(strips() * stride() + margin) {}

  int size() const { return size_; }
  int strips() const { return (size_ + 63) / 64; }
  int stride() const { return size_ + margin; }

  /// The words of a strip, indexed by row.
  std::uint64_t* strip(int index) { return &words_[margin + index * stride()]; }
  const std::uint64_t* strip(int index) const { return &words_[margin + index * stride()]; }

  void remove(Cell cell) { strip(cell.col >> 6)[cell.row] &= ~(1ULL << (cell.col & 63)); }

  int count() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }

 private:
  int size_;
  std::vector<std::uint64_t> words_;
};

/// Where the shark is, and how long it has swum.
struct SharkOnGrid {
  Cell at;
  std::int64_t time = 0;
};

/// Unlike std::countr_zero, these cost no test for 0, which they do not take.
inline int lowest_bit(std::uint64_t word) { return __builtin_ctzll(word); }
inline int zeros_on_top(std::uint64_t word) { return __builtin_clzll(word); }

}  // namespace babyshark::fast
