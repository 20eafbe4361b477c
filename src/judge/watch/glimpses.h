// Names a listed mistake in a program that has other faults too. Its answers then fit no
// simulation, but its steps do, for as long as the other faults stay out of the way.
#pragma once

#include "judge/watch/observed.h"
#include "judge/watch/parting.h"
#include "mistakes/mistakes.h"

namespace babyshark {

struct Glimpse {
  Board board;
  std::vector<SeenMeal> meals;
  Outcome outcome;
};

/// Whether the program ate and ended just as a simulation of these mistakes does.
bool follows(const Glimpse& glimpse, const Mistakes& set);

/// A mistake is named if, on enough boards, the first wrong step is exactly its own; if the
/// program never does right where it would do wrong; and if it explains every first wrong step of
/// that kind. Of two that explain the same steps, neither is named.
Mistakes mistakes_shown(std::span<const Glimpse> glimpses);

/// Whether more glimpses could lead to a name: one speaks for some mistake, and none against it.
bool hints_at_a_mistake(std::span<const Glimpse> glimpses);

}  // namespace babyshark
