#include "audit/divergence.h"

#include "core/grid.h"

namespace babyshark {

std::optional<int> Divergence::distance_to(Cell cell) const {
  return moment.board.contains(cell) ? survey.distance[index_of(moment.board, cell)] : std::nullopt;
}

std::optional<Divergence> find_divergence(const ObservedHunt& hunt) {
  using Kind = Divergence::Kind;
  const TracedRun& run = hunt.run;
  const Record right = record_hunt(run.board);
  const bool answers_right = run.outcome == Outcome{.seconds = right.seconds()};
  if (answers_right && !run.printed_more) return std::nullopt;

  const auto at = [&](Kind kind, int meals) {
    const Moment moment = right.after(meals);
    return Divergence{kind,
                      meals,
                      meals > 0 ? hunt.meals[meals - 1].event : 0,
                      meals < std::ssize(hunt.meals) ? hunt.meals[meals].event : run.trace.size(),
                      moment,
                      survey(moment)};
  };
  int meals = 0;
  for (const TracedMeal& meal : hunt.meals) {
    if (meals == right.count() || meal.cell != right.meals[meals].cell) {
      if (answers_right) break;
      return at(meals == right.count() ? Kind::goes_on : Kind::fish, meals);
    }
    if (!answers_right && meal.clock != 0 &&
        run.trace.number(meal.clock) != right.meals[meals].time)
      return at(Kind::clock, meals);
    ++meals;
  }
  if (run.outcome.kind == Outcome::Kind::crash) return at(Kind::crash, meals);
  if (run.outcome.kind == Outcome::Kind::hang) return at(Kind::hang, meals);
  if (run.trace.capped) return std::nullopt;  // The rest was not seen.
  const bool stops_early = !answers_right && hunt.has_meals && meals < right.count();
  return at(stops_early ? Kind::stops_early : Kind::output, meals);
}

}  // namespace babyshark
