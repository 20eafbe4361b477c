#include "judge/fit.h"

namespace babyshark {
namespace {

using Needs = Deviation::Needs;

Mistakes forms_that_need(std::initializer_list<Needs> kinds) {
  Mistakes forms;
  for (const Needs needs : kinds) {
    for (const Mistake& mistake : all_forms()) {
      if (mistake.deviation() != nullptr && mistake.deviation()->needs == needs)
        forms.push_back(&mistake);
    }
  }
  return forms;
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

const Mistakes& MistakeFitter::infinities_up_to(int trip, const Board& board) {
  static const Mistakes all = forms_that_need({Needs::long_trip});
  const auto [entry, is_new] = infinities_.try_emplace({trip, board.size()});
  if (is_new) {
    std::copy_if(
        all.begin(), all.end(), std::back_inserter(entry->second),
        [&](const Mistake* form) { return rules_with({form}).infinity_on(board) <= trip; });
  }
  return entry->second;
}

/// A set is built with the most numerous kinds last: ties, and then infinities.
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
  const auto try_with = [&](const Mistake* form, std::size_t next) {
    set.push_back(form);
    extend(set, next, size, fitting);
    set.pop_back();
  };

  static const Mistakes forms = forms_that_need({Needs::nothing, Needs::tie});
  const bool has_tie = !set.empty() && set.back()->deviation()->needs == Needs::tie;
  const bool tie_may_help = !has_tie && (!is_last || without.had_tie);
  for (std::size_t i = from; i < forms.size(); ++i) {
    if (forms[i]->deviation()->needs == Needs::tie && !tie_may_help) break;
    if (set.empty() || forms[i]->id != set.back()->id) try_with(forms[i], i + 1);
  }
  if (refuting == nullptr) return;
  for (const Mistake* form : infinities_up_to(without.longest_trip, refuting->board)) {
    Rules rules = base;
    form->deviation()->apply(rules);
    if (predict(rules, refuting->board).outcome == refuting->outcome) try_with(form, forms.size());
  }
}

std::vector<Mistakes> MistakeFitter::fitting_sets(std::size_t size) {
  std::vector<Mistakes> fitting;
  Mistakes set;
  extend(set, 0, size, fitting);
  return fitting;
}

}  // namespace babyshark
