#include "observe/divergence.h"

#include "core/grid.h"

namespace babyshark {

std::optional<int> Divergence::distance_to(Cell cell) const {
  return moment.board.contains(cell) ? survey.distance[index_of(moment.board, cell)] : std::nullopt;
}

Divergence divergence_after(const TracedHunt& hunt, int meals, Divergence::Kind kind) {
  const Moment moment = hunt.right.after(meals);
  return {kind,
          meals,
          meals > 0 ? hunt.meals[meals - 1].event : 0,
          meals < std::ssize(hunt.meals) ? hunt.meals[meals].event : hunt.run.trace.size(),
          moment,
          survey(moment)};
}

std::optional<Divergence> find_divergence(const TracedHunt& hunt) {
  using Kind = Divergence::Kind;
  const TracedRun& run = hunt.run;
  const Record& right = hunt.right;
  const bool answers_right = run.outcome == Outcome{.seconds = right.seconds()};
  if (answers_right && !run.printed_more) return std::nullopt;

  const auto at = [&](Kind kind, int meals) { return divergence_after(hunt, meals, kind); };
  // A wrong size is left out, as it matters only once it leads to a wrong meal.
  std::vector<KnownMeal> known;
  for (const TracedMeal& meal : hunt.meals)
    known.push_back({meal.cell, run.trace.number(meal.clock)});
  const auto [difference, meals] = first_difference(right, known);
  if (!answers_right) {
    if (difference == Difference::Kind::fish) return at(Kind::fish, meals);
    if (difference == Difference::Kind::clock) return at(Kind::clock, meals);
    if (difference == Difference::Kind::goes_on) return at(Kind::goes_on, meals);
  }
  if (run.outcome.kind == Outcome::Kind::crash) return at(Kind::crash, meals);
  if (run.outcome.kind == Outcome::Kind::hang) return at(Kind::hang, meals);
  if (run.trace.capped) return std::nullopt;  // The rest was not seen.
  const bool stops_early =
      !answers_right && hunt.has_meals && difference == Difference::Kind::stops_early;
  return at(stops_early ? Kind::stops_early : Kind::output, meals);
}

}  // namespace babyshark
