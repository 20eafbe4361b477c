// Looks inside a program's search, through the grid in which it keeps its marks or its distances.
#pragma once

#include "judge/watch/meals.h"
#include "judge/watch/observed.h"

namespace babyshark {

struct Marks {
  Grid grid;
  int blank;                // What a cell holds until the search comes to it.
  bool has_origin = false;  // A search marks the shark's own cell first.
  bool has_distances = false;
  std::optional<Pointer> origin;  // Where a search starts.
  std::optional<Pointer> probe;   // The cell that it is about to mark.
  /// The flaws that this grid shows even on lessons that are passed, and so are none.
  std::vector<std::string_view> habits;
};

/// Every grid that a search spreads over from the shark, those with distances first.
std::vector<Marks> find_marks(std::span<const Sighting> runs, const MealSigns& signs);

struct Inquest {
  SeenSearch search;
  /// The search started somewhere else.
  std::optional<Cell> origin;
  std::optional<Remark> flaw;  // Without one, nothing wrong was seen in it.
  bool reached_prey = false;   // The right fish, that is.
  Sample first_mark;
};

/// Compares the search that follows `meals` right meals with the truth. Empty if the grid was not
/// used just once for it.
std::optional<Inquest> look_into(const Sighting& run, std::span<const Bite> bites, int meals,
                                 const Marks& marks);

}  // namespace babyshark
