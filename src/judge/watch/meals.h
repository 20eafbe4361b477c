// What a program really ate. A meal shows when a fish leaves its board for good, or, in a program
// that keeps no such board, when its clock moves on.
#pragma once

#include <set>

#include "judge/watch/roles.h"

namespace babyshark {

struct Bite {
  Sample sample;
  Cell cell;
};

struct MealSigns {
  std::optional<Grid> board;
  /// Each visit to this site is a meal, even one that changes no fish: one of water, say.
  int site = 0;
  std::optional<Pointer> prey;
  bool prey_roves = false;       // It is what the search itself works with.
  std::set<int> choosing_sites;  // Those that wrote it for the meals of the lessons.

  std::vector<Bite> bites(const Sighting& run) const;
};

/// Empty unless they show each meal of every lesson that the program passes. `runs` are the
/// lessons, and then the board in question.
std::optional<MealSigns> find_meal_signs(std::span<const Sighting> runs);

/// The lessons among `runs`: all but the last.
inline std::span<const Sighting> lessons_of(std::span<const Sighting> runs) {
  return runs.first(runs.size() - 1);
}

/// How many of the first bites are the right fish.
int right_bites(const Sighting& run, std::span<const Bite> bites);

}  // namespace babyshark
