#include "judge/naming.h"

#include "judge/smallest_board.h"

namespace babyshark {

void revise_names(Trial& trial, Watch* watch, const Report& report, Diagnosis& diagnosis) {
  const auto is_deviation = [](const NamedMistake& named) {
    return named.mistake->deviation() != nullptr;
  };
  const std::vector<Mistakes> sets =
      diagnosis.rivals.empty() ? std::vector(1, diagnosis.model) : diagnosis.rivals;
  const auto verdict_on = [&](const Mistakes& set) {
    return watch != nullptr ? watch->bears_out(set) : std::nullopt;
  };
  const bool in_doubt =
      report.finding || !report.warnings.empty() || diagnosis.habit != Habit::none;
  const bool stands = std::any_of(sets.begin(), sets.end(), [&](const Mistakes& set) {
    return verdict_on(set).value_or(!in_doubt);
  });
  const bool simulated = !diagnosis.rivals.empty() || !diagnosis.model.empty();
  if (simulated && !stands) {
    std::erase_if(diagnosis.named, is_deviation);
    for (NamedMistake& named : diagnosis.named) named.partial = true;
    diagnosis.model.clear();
    diagnosis.rivals.clear();
  }
  if (watch != nullptr && watch->ignores_input()) diagnosis.habit = Habit::ignores_input;
  if (simulated ? stands : !diagnosis.named.empty()) return;

  for (const Mistake* mistake : watch != nullptr ? watch->find_partial_mistakes() : Mistakes{}) {
    if (const std::optional<Board> board = smallest_board(*mistake))
      diagnosis.named.push_back({mistake, {}, false, *board, true});
  }
  const Mistake& chatter = mistake_behind(Symptom::Sign::chatter);
  const bool unnamed =
      std::none_of(diagnosis.named.begin(), diagnosis.named.end(),
                   [&](const NamedMistake& named) { return named.mistake == &chatter; });
  if (unnamed &&
      std::any_of(trial.seen().begin(), trial.seen().end(), std::mem_fn(&Observation::chatty)))
    diagnosis.named.push_back({&chatter, {}, false, chatter.symptom()->board, true});
}

}  // namespace babyshark
