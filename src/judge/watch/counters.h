// The slots that hold a program's clock and its shark's size.
#pragma once

#include "judge/watch/meals.h"

namespace babyshark {

/// What follows the true clock while the meals are right, or else what is printed at the end.
std::optional<Gauge> find_clock(std::span<const Sighting> runs, const MealSigns& signs);

/// What grows as the rules say, or else what alone explains which fish the program went for.
std::optional<Gauge> find_size(std::span<const Sighting> runs, const MealSigns& signs);

/// Empty if the run was cut off before the gauge could be read, or it held no number.
std::optional<int> read_after(const Sighting& run, const Gauge& gauge, const Bite& bite);

}  // namespace babyshark
