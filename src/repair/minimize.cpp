#include "repair/minimize.h"

#include <algorithm>
#include <array>
#include <set>

namespace babyshark::repair {
namespace {

class Minimizer {
 public:
  Minimizer(Subset all, const std::function<bool(const Subset&)>& passes)
      : kept(std::move(all)), passes_(passes) {}

  Subset kept;

  bool drops(const Subset& some) {
    const Subset rest = without(kept, some);
    if (rest == kept || !passes_(rest)) return false;
    kept = rest;
    return true;
  }

  /// The back half goes first, so that a use of a name goes before its declaration.
  void bisect(std::span<const Subset> parts) {
    if (drops(united(parts)) || parts.size() < 2) return;
    bisect(parts.subspan(parts.size() / 2));
    bisect(parts.first(parts.size() / 2));
  }

  bool drops_any(std::span<const Subset> groups) {
    const std::size_t before = kept.size();
    for (auto group = groups.rbegin(); group != groups.rend(); ++group) drops(*group);
    return kept.size() < before;
  }

  std::vector<Subset> runs_of(int length) const {
    std::vector<Subset> runs;
    for (int at = 0; at + length <= std::ssize(kept); ++at)
      runs.emplace_back(kept.begin() + at, kept.begin() + at + length);
    return runs;
  }

  /// Each run and each pair, if there are few enough.
  bool drops_any_few() {
    constexpr int most_for_runs = 10, most_for_pairs = 6;
    const int count = static_cast<int>(kept.size());
    for (int length = count - 1; length > 1 && count <= most_for_runs; --length) {
      if (drops_any(runs_of(length))) return true;
    }
    for (int i = 0; i < count && count <= most_for_pairs; ++i) {
      for (int j = 0; j < i; ++j) {
        if (drops({kept[j], kept[i]})) return true;
      }
    }
    return false;
  }

 private:
  const std::function<bool(const Subset&)>& passes_;
};

}  // namespace

Subset united(std::span<const Subset> parts) {
  std::set<int> all;
  for (const Subset& part : parts) all.insert(part.begin(), part.end());
  return {all.begin(), all.end()};
}

Subset without(const Subset& all, const Subset& some) {
  Subset rest;
  std::set_difference(all.begin(), all.end(), some.begin(), some.end(), std::back_inserter(rest));
  return rest;
}

Subset minimize(const Guesses& guesses, const std::function<bool(const Subset&)>& passes) {
  const auto& [likely, unlikely, groups] = guesses;
  Minimizer minimizer(united(std::array{united(likely), united(unlikely)}), passes);
  minimizer.bisect(unlikely);
  minimizer.drops_any(likely);
  while (minimizer.drops_any(minimizer.runs_of(1)) || minimizer.drops_any(groups) ||
         minimizer.drops_any_few())
    continue;
  return minimizer.kept;
}

}  // namespace babyshark::repair
