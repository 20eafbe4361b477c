#include "judge/fit.h"

#include <tuple>

namespace babyshark {
namespace {

constexpr std::string_view infinity_id = "small-infinity";

}  // namespace

Evidence::Evidence(std::vector<const Observation*> runs, bool excuse_slowness)
    : runs_(std::move(runs)) {
  if (excuse_slowness) {
    std::erase_if(runs_, [](const Observation* run) { return run->may_be_slow(); });
  }
  const auto cost = [](const Observation* run) {
    return std::tuple(run->board.size() > largest_quick_size, run->logic_is_right(),
                      run->board.size());
  };
  std::stable_sort(runs_.begin(), runs_.end(), [&](auto* a, auto* b) { return cost(a) < cost(b); });
}

const Observation* Evidence::refute(const Deviations& set) {
  const Rules rules = rules_with(set);
  const auto run = std::find_if(runs_.begin(), runs_.end(), [&](const Observation* seen) {
    return predict(rules, seen->board).outcome != seen->outcome;
  });
  if (run == runs_.end()) return nullptr;
  // It may well refute the next set too. But a large board costs more than all the small ones.
  const auto is_small = [](const Observation* seen) {
    return seen->board.size() <= largest_quick_size;
  };
  const auto front =
      is_small(*run) ? runs_.begin() : std::partition_point(runs_.begin(), run, is_small);
  std::rotate(front, run, run + 1);
  return *front;
}

void Evidence::extend(Deviations& set, std::size_t size, std::vector<Deviations>& fitting) {
  if (set.size() == size) {
    if (is_explained_by(set)) fitting.push_back(set);
    return;
  }
  // Infinity has hundreds of forms, so it comes last, and only where it could mend a refutation.
  const Observation* const refuting = set.size() + 1 == size ? refute(set) : nullptr;
  const Rules base = rules_with(set);
  const int longest_trip = refuting != nullptr ? predict(base, refuting->board).longest_trip : 0;
  for (const Deviation& next : deviations()) {
    if (next.showcase != nullptr) continue;
    if (next.id == infinity_id) {
      if (refuting == nullptr) continue;
      Rules rules = base;
      next.apply(rules);
      if (rules.infinity_on(refuting->board) > longest_trip ||
          predict(rules, refuting->board).outcome != refuting->outcome)
        continue;
    } else if (!set.empty() && (&next < set.back() || next.id == set.back()->id)) {
      continue;
    }
    set.push_back(&next);
    extend(set, size, fitting);
    set.pop_back();
  }
}

std::vector<Deviations> Evidence::fitting_sets(std::size_t size) {
  std::vector<Deviations> fitting;
  Deviations set;
  extend(set, size, fitting);
  return fitting;
}

}  // namespace babyshark
