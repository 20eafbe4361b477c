#include "judge/naming.h"

namespace babyshark {
namespace {

void withdraw_refuted(const Audits& audits, const Report& report, Diagnosis& diagnosis) {
  if (diagnosis.rivals.empty() && diagnosis.model.empty()) return;
  const std::vector<Mistakes> sets =
      diagnosis.rivals.empty() ? std::vector(1, diagnosis.model) : diagnosis.rivals;
  const bool in_doubt =
      report.finding || !report.warnings.empty() || diagnosis.habit != Habit::none;
  const auto stands = [&](const Mistakes& set) {
    return audits.agrees_with(set).value_or(!in_doubt);
  };
  if (std::any_of(sets.begin(), sets.end(), stands)) return;
  std::erase_if(diagnosis.named,
                [](const NamedMistake& named) { return named.mistake->deviation() != nullptr; });
  for (NamedMistake& named : diagnosis.named) named.partial = true;
  diagnosis.model.clear();
  diagnosis.rivals.clear();
}

std::optional<Cause> cause_of(const NamedMistake& named, const Audits& audits,
                              const Report& report) {
  const Symptom* const symptom = named.mistake->symptom();
  if (symptom != nullptr && symptom->sign == Symptom::Sign::extra_output)
    return audits.cause_of_kind(Cause::Kind::extra_output);
  if (symptom != nullptr) return report.waste;
  if (report.diagnosis->model.size() == 1 && report.cause &&
      report.cause->kind != Cause::Kind::extra_output)
    return report.cause;
  // Choosing by a straight line seldom shows alone, as the same sum then times the trip.
  const Rules::Rank rank = rules_with({named.mistake}).rank;
  if (rank == Rules::Rank::straight || rank == Rules::Rank::straight_even_if_sealed)
    return audits.cause_of_kind(Cause::Kind::straight_line);
  return audits.cause_of(*named.mistake);
}

}  // namespace

void revise_names(const Audits& audits, const Report& report, Diagnosis& diagnosis) {
  withdraw_refuted(audits, report, diagnosis);
  for (NamedMistake& named : diagnosis.named) named.cause = cause_of(named, audits, report);
  // One slip can break two rules, as a straight line does that both chooses the fish and times the
  // trip.
  std::set<std::pair<int, Cause::Kind>> told;
  std::erase_if(diagnosis.named, [&](const NamedMistake& named) {
    return named.cause && !told.emplace(named.cause->line(), named.cause->kind).second;
  });
}

}  // namespace babyshark
