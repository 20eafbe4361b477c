// What a program did with one cell in each of its searches, and how the rules see that cell.
#pragma once

#include "core/record.h"
#include "steps/timeline.h"

namespace babyshark {

struct CellInSearch {
  int search, meal;  // Both from 1. The meal is the one that the search looks for.
  std::vector<Note> program;
  /// The right hunt at that time. Empty if it is not known how many meals came before the search.
  std::optional<Moment> right;
  Survey survey;  // Of `right`.
};

struct CellHistory {
  Cell cell;
  std::vector<CellInSearch> searches;  // Up to the first wrong meal. None if nothing was traced.
};

CellHistory history_of(Cell cell, const std::optional<Timeline>& timeline);

}  // namespace babyshark
