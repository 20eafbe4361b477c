#include "observe/divergence.h"

#include "core/grid.h"

namespace babyshark {

std::optional<int> Divergence::distance_to(Cell cell) const {
  return moment.board.contains(cell) ? survey.distance[index_of(moment.board, cell)] : std::nullopt;
}

Divergence divergence_after(const TracedHunt& hunt, int meals, WrongStep kind) {
  const Moment moment = hunt.right.after(meals);
  return {kind,
          meals,
          meals > 0 ? hunt.meals[meals - 1].event : 0,
          meals < std::ssize(hunt.meals) ? hunt.meals[meals].event : hunt.run.trace.size(),
          moment,
          survey(moment)};
}

std::optional<Divergence> find_divergence(const TracedHunt& hunt) {
  using enum WrongStep;
  const TracedRun& run = hunt.run;
  const Record& right = hunt.right;
  const bool answers_right = run.outcome == Outcome{.seconds = right.seconds()};
  if (answers_right && !run.printed_more) return std::nullopt;

  // A wrong size is left out, as it matters only once it leads to a wrong meal.
  std::vector<KnownMeal> known;
  for (const TracedMeal& meal : hunt.meals)
    known.push_back({meal.cell, run.trace.number(meal.clock)});
  const auto [difference, meals] = first_difference(right, known);
  const bool ate_wrongly = difference == fish || difference == clock || difference == goes_on;
  if (!answers_right && ate_wrongly) return divergence_after(hunt, meals, difference);
  if (run.outcome.kind == Outcome::Kind::crash) return divergence_after(hunt, meals, crash);
  if (run.outcome.kind == Outcome::Kind::hang) return divergence_after(hunt, meals, hang);
  if (run.trace.capped) return std::nullopt;  // The rest was not seen.
  const bool has_stopped = !answers_right && hunt.has_meals && difference == stops_early;
  return divergence_after(hunt, meals, has_stopped ? stops_early : output);
}

}  // namespace babyshark
