#include "judge/naming.h"

namespace babyshark {
namespace {

bool follows(const std::vector<SeenMeal>& meals, const Attempt& wrong) {
  const WrongStep kind = first_difference(wrong.record, meals).kind;
  // Either record of an endless hunt is cut short somewhere.
  const bool is_cut = kind == WrongStep::stops_early || kind == WrongStep::goes_on;
  return kind == WrongStep::none || (is_cut && wrong.outcome.kind == Outcome::Kind::hang);
}

/// Whether the run first leaves the right hunt just where and how the simulation does.
bool diverges_alike(const Reading& run, const Attempt& wrong) {
  const Record right = record_hunt(run.observed->board);
  const std::vector<SeenMeal>& meals = *run.observed->meals;
  const int common = meals_in_common(right, wrong.record);
  if (common != run.observed->right_meals) return false;
  if (common < std::ssize(meals) && common < wrong.record.count())
    return first_difference(wrong.record, meals).meals > common;
  return run.outcome == wrong.outcome && run.outcome != Outcome{.seconds = right.seconds()} &&
         follows(meals, wrong);
}

/// Whether the traced meals are those of a hunt with these mistakes. Empty if none were seen.
std::optional<bool> agrees_with(std::span<const Reading> readings, const Mistakes& set) {
  std::optional<bool> agrees;
  for (const Reading& each : readings) {
    if (!each.observed || !each.observed->meals) continue;
    if (each.observed->is_cut_short && each.outcome.kind != Outcome::Kind::hang) continue;
    agrees = agrees.value_or(true) &&
             follows(*each.observed->meals, attempt(rules_with(set), each.observed->board));
  }
  return agrees;
}

/// Of the first run that goes wrong as this mistake would.
std::optional<Cause> cause_of(const Mistake& mistake, std::span<const Reading> readings) {
  // Choosing by a straight line seldom shows alone, as the same sum then times the trip.
  const Rules::Rank rank =
      mistake.deviation() != nullptr ? rules_with({&mistake}).rank : Rules().rank;
  const bool is_straight =
      rank == Rules::Rank::straight || rank == Rules::Rank::straight_even_if_sealed;
  for (const Reading& each : readings) {
    if (is_straight && each.cause && each.cause->kind == Cause::Kind::straight_line)
      return each.cause;
    if (!each.cause ||
        (each.cause->kind == Cause::Kind::extra_output) != (mistake.symptom() != nullptr))
      continue;
    if (mistake.symptom() != nullptr ||
        (each.observed && each.observed->meals &&
         diverges_alike(each, attempt(rules_with({&mistake}), each.board))))
      return each.cause;
  }
  return std::nullopt;
}

}  // namespace

Diagnosis revised(Diagnosis diagnosis, std::span<const Reading> readings,
                  const std::optional<Cause>& cause, const std::optional<Cause>& waste,
                  bool is_in_doubt) {
  const std::vector<Mistakes> sets =
      diagnosis.rivals.empty() ? std::vector(1, diagnosis.model) : diagnosis.rivals;
  const auto stands = [&](const Mistakes& set) {
    return set.empty() ||
           agrees_with(readings, set).value_or(!is_in_doubt && diagnosis.habit == Habit::none);
  };
  if (std::none_of(sets.begin(), sets.end(), stands)) {
    std::erase_if(diagnosis.named,
                  [](const NamedMistake& named) { return named.mistake->deviation() != nullptr; });
    for (NamedMistake& named : diagnosis.named) named.partial = true;
    diagnosis.model.clear();
    diagnosis.rivals.clear();
  }
  for (NamedMistake& named : diagnosis.named) {
    const Symptom* const symptom = named.mistake->symptom();
    const bool is_only_fault = symptom == nullptr && diagnosis.model.size() == 1 && cause &&
                               cause->kind != Cause::Kind::extra_output;
    named.cause = symptom != nullptr && symptom->sign != Symptom::Sign::extra_output ? waste
                  : is_only_fault                                                    ? cause
                                  : cause_of(*named.mistake, readings);
  }
  // One slip can break two rules, as a straight line does that both chooses the fish and times the
  // trip.
  std::set<std::pair<int, Cause::Kind>> told;
  std::erase_if(diagnosis.named, [&](const NamedMistake& named) {
    return named.cause && !told.emplace(named.cause->line(), named.cause->kind).second;
  });
  return diagnosis;
}

}  // namespace babyshark
