// The first point at which a program's hunt differs from the right one. This is the symptom: the
// cause is looked for in the events that lead up to it.
#pragma once

#include "core/record.h"
#include "observe/traced_run.h"

namespace babyshark {

struct Divergence {
  WrongStep kind;
  int meals = 0;  // That were right before it.
  /// The events from the last right meal up to the wrong one, or to the end.
  EventId begin = 0, end = 0;
  Moment moment;  // After the right meals.
  Survey survey;  // What the shark sees then.

  /// The fish that the rules choose.
  std::optional<Cell> expected() const {
    return survey.food.empty() ? std::nullopt : std::optional(survey.food[0].cell);
  }
  std::optional<int> distance_to(Cell cell) const;
};

/// As if it went wrong after so many meals. Constraint: it has made them, and they are right.
Divergence divergence_after(const TracedHunt& hunt, int meals, WrongStep kind);

/// Empty if the meals, the times and the output are all right.
std::optional<Divergence> find_divergence(const TracedHunt& hunt);

}  // namespace babyshark
