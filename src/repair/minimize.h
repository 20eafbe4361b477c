// Delta debugging. Tested by tests/repair/versions_test.cpp.
#pragma once

#include <functional>
#include <span>
#include <vector>

namespace babyshark::repair {

using Subset = std::vector<int>;  // Sorted.

Subset united(std::span<const Subset> parts);
Subset without(const Subset& all, const Subset& some);

/// Which numbers may be needed or spared only together. The first two hold each number once.
struct Guesses {
  std::vector<Subset> likely, unlikely;  // To be needed.
  std::vector<Subset> groups;
};

/// Of those numbers, which together pass, a subset that passes and has none to spare. The same
/// subset may be asked about again. Cost: about 2k log(n) tests, if k of n unlikely parts are
/// needed.
Subset minimize(const Guesses& guesses, const std::function<bool(const Subset&)>& passes);

}  // namespace babyshark::repair
