// Random numbers that are the same on every platform, which the standard distributions are not.
// Draw one number a statement: the order in which arguments are evaluated differs by compiler.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace babyshark {

/// SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
  }

  /// From 0 to bound - 1. Constraint: bound > 0.
  int below(int bound) { return static_cast<int>((next() >> 32) * bound >> 32); }

  /// Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }

  bool percent(int chance) { return below(100) < chance; }

  template <class List>
  auto pick(const List& list) {
    return list[below(static_cast<int>(std::size(list)))];
  }

  template <class List>
  void shuffle(List& list) {
    for (int i = static_cast<int>(std::size(list)); i > 1; --i)
      std::swap(list[i - 1], list[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace babyshark
