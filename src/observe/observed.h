// What was seen of a program's own run on one board: its meals, and its first wrong step. This is
// the symptom, and core/cause.h is the cause. Whatever was not established is empty.
#pragma once

#include <optional>
#include <vector>

#include "core/grid.h"
#include "core/runs.h"
#include "mistakes/difference.h"

namespace babyshark {

struct SeenMeal {
  Cell cell;
  int line;                 // Where the meal showed.
  std::optional<int> time;  // Both after it.
  std::optional<int> size;
  std::optional<int> count;        // Of meals toward the next size.
  std::optional<Cell> next_start;  // Of the search that follows it.
};

/// Past the biggest fish, one size is as good as another, so such a size counts as unknown.
inline Difference first_difference(const Record& right, std::span<const SeenMeal> meals) {
  std::vector<KnownMeal> known;
  for (const SeenMeal& meal : meals) {
    const int index = static_cast<int>(known.size());
    const bool is_moot =
        index < right.count() &&
        std::min(meal.size.value_or(0), right.meals[index].shark.size) > original_max_fish;
    known.push_back({meal.cell, meal.time, is_moot ? std::nullopt : meal.size});
  }
  return first_difference(right, known);
}

struct Observed {
  Board board;
  std::optional<Cell> start;  // Of its first search.
  std::optional<int> first_size;
  std::optional<std::vector<SeenMeal>> meals;
  bool is_cut_short = false;  // It may have made more meals than were seen.
  std::string clock_name, size_name;
  int right_meals =
      0;  // How many of the first meals agree with the right hunt in all that was seen.
  WrongStep difference = WrongStep::none;  // In the meal after those.

  WrongStep kind = WrongStep::none;
  int meal = 0;  // From 1: the one that it went wrong at, or was about to make.
  int line = 0;  // Where the first wrong value is written.
  std::vector<Note> remarks;
};

}  // namespace babyshark
