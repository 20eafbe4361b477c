#include "text/diff.h"

#include <algorithm>
#include <numeric>

#include <dtl/dtl.hpp>

namespace babyshark {

std::vector<IndexPair> find_matches(std::size_t first_size, std::size_t second_size,
                                    const std::function<bool(int, int)>& matches) {
  struct Comparator {
    std::function<bool(int, int)> impl;  // The name that dtl calls.
  };
  std::vector<int> first(first_size), second(second_size);
  std::iota(first.begin(), first.end(), 0);
  std::iota(second.begin(), second.end(), 0);
  dtl::Diff<int, std::vector<int>, Comparator> diff(first, second, Comparator{matches});
  diff.compose();

  std::vector<IndexPair> found;
  IndexPair next = {};
  for (const auto& [index, edit] : diff.getSes().getSequence()) {
    if (edit.type == dtl::SES_COMMON) found.push_back(next);
    next.first += edit.type != dtl::SES_ADD ? 1 : 0;
    next.second += edit.type != dtl::SES_DELETE ? 1 : 0;
  }
  found.push_back(next);
  return found;
}

std::vector<IndexPair> find_best_matches(std::size_t first_size, std::size_t second_size,
                                         const std::function<double(int, int)>& worth) {
  const IndexPair end = {static_cast<int>(first_size), static_cast<int>(second_size)};
  // The worth of the best run from each pair of indexes on.
  std::vector best(first_size + 1, std::vector<double>(second_size + 1));
  for (int i = end.first - 1; i >= 0; --i) {
    for (int j = end.second - 1; j >= 0; --j)
      best[i][j] = std::max({best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + worth(i, j)});
  }
  std::vector<IndexPair> found;
  for (int i = 0, j = 0; best[i][j] > 0;) {
    if (worth(i, j) > 0 && best[i][j] == best[i + 1][j + 1] + worth(i, j)) {
      found.push_back({i++, j++});
    } else {
      ++(best[i][j] == best[i + 1][j] ? i : j);
    }
  }
  found.push_back(end);
  return found;
}

}  // namespace babyshark
