#include "judge/fit.h"

#include <tuple>

namespace babyshark {
namespace {

using Needs = Deviation::Needs;

/// A set is built in this order, so that its last member is of the most numerous kind.
const Mistakes& deviations_by_need() {
  static const Mistakes sorted = [] {
    Mistakes list;
    for (const Needs needs : {Needs::nothing, Needs::tie, Needs::long_trip}) {
      for (const Mistake& mistake : all_forms()) {
        if (mistake.deviation() != nullptr && mistake.deviation()->needs == needs)
          list.push_back(&mistake);
      }
    }
    return list;
  }();
  return sorted;
}

}  // namespace

MistakeFitter::MistakeFitter(std::vector<const JudgedRun*> runs, bool excuse_slowness)
    : runs_(std::move(runs)) {
  if (excuse_slowness) {
    std::erase_if(runs_, [](const JudgedRun* run) { return run->may_be_slow(); });
  }
  const auto cost = [](const JudgedRun* run) {
    return std::pair(run->board.size(), run->logic_is_right());
  };
  std::stable_sort(runs_.begin(), runs_.end(), [&](auto* a, auto* b) { return cost(a) < cost(b); });
}

const JudgedRun* MistakeFitter::refute(const Mistakes& set) {
  const Rules rules = rules_with(set);
  const auto run = std::find_if(runs_.begin(), runs_.end(), [&](const JudgedRun* seen) {
    return predict(rules, seen->board).outcome != seen->outcome;
  });
  if (run == runs_.end()) return nullptr;
  // It may well refute the next set too. But a smaller board costs less, and stays before it.
  const auto front = std::partition_point(runs_.begin(), run, [&](const JudgedRun* seen) {
    return seen->board.size() < (*run)->board.size();
  });
  std::rotate(front, run, run + 1);
  return *front;
}

void MistakeFitter::extend(Mistakes& set, std::size_t from, std::size_t size,
                           std::vector<Mistakes>& fitting) {
  if (set.size() == size) {
    if (!is_explained_by(set) || first_clash(set)) return;
    Mistakes& found = fitting.emplace_back(set);
    return std::sort(found.begin(), found.end());
  }
  // The last member must fix the run that refutes the others, which rules out most forms at once.
  const bool is_last = set.size() + 1 == size;
  const JudgedRun* const refuting = is_last ? refute(set) : nullptr;
  const Rules base = rules_with(set);
  const Prediction without = refuting != nullptr ? predict(base, refuting->board) : Prediction{};
  const auto may_help = [&](const Deviation& next) {
    if (next.needs == Needs::nothing) return true;
    if (!set.empty() && set.back()->deviation()->needs == next.needs) return false;
    if (next.needs == Needs::tie) return !is_last || without.had_tie;
    if (refuting == nullptr) return false;
    Rules rules = base;
    next.apply(rules);
    return rules.infinity_on(refuting->board) <= without.longest_trip &&
           predict(rules, refuting->board).outcome == refuting->outcome;
  };
  const Mistakes& all = deviations_by_need();
  for (std::size_t i = from; i < all.size(); ++i) {
    if ((!set.empty() && all[i]->id == set.back()->id) || !may_help(*all[i]->deviation())) continue;
    set.push_back(all[i]);
    extend(set, i + 1, size, fitting);
    set.pop_back();
  }
}

std::vector<Mistakes> MistakeFitter::fitting_sets(std::size_t size) {
  std::vector<Mistakes> fitting;
  Mistakes set;
  extend(set, 0, size, fitting);
  return fitting;
}

}  // namespace babyshark
