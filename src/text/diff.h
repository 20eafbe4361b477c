// What two sequences have in common. Tested by tests/text_test.cpp.
#pragma once

#include <functional>
#include <vector>

namespace babyshark {

/// An index into each of the two.
struct IndexPair {
  int first, second;

  friend bool operator==(const IndexPair&, const IndexPair&) = default;
};

/// A longest run of matches in which both indexes rise, and after it the two sizes. Cost: O(size ×
/// differences) calls of `matches`.
std::vector<IndexPair> find_matches(std::size_t first_size, std::size_t second_size,
                                    const std::function<bool(int, int)>& matches);

/// Likewise, where some matches are worth more than others, and 0 is none. The run has the greatest
/// worth in all. Cost: the product of the sizes, in calls and in memory.
std::vector<IndexPair> find_best_matches(std::size_t first_size, std::size_t second_size,
                                         const std::function<double(int, int)>& worth);

}  // namespace babyshark
