// What a program really ate. A meal shows when a fish leaves its board or its list of fish, or, if
// none ever does, when it counts one.
#pragma once

#include "observe/traced_run.h"

namespace babyshark {

/// The sites that remove a fish, but for those that do so where the right hunt eats none.
std::set<int> find_meal_sites(std::span<const TracedHunt> hunts);

/// Each visit to one of the sites is a meal, even one of water. Needs the hunt's size tests.
void find_removed_fish(TracedHunt& hunt, const std::set<int>& sites);

/// Each count is a meal, at the cell where the next search starts. Needs the hunts' searches.
void find_meals_by_counter(std::span<TracedHunt> hunts, const std::set<int>& counter_sites);

/// Many right programs clear a cell once more after their last search, to no effect.
void drop_idle_meal(TracedHunt& hunt);

}  // namespace babyshark
