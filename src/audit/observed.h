// What was seen of a program's own run on one board: its meals, and its first wrong step. This is
// the symptom, and audit/cause.h is the cause. Whatever was not established is empty.
#pragma once

#include <optional>
#include <vector>

#include "babyshark/hunt.h"
#include "core/grid.h"
#include "core/runs.h"

namespace babyshark {

struct SeenMeal {
  Cell cell;
  int line;                 // Where the meal showed.
  std::optional<int> time;  // Both after it.
  std::optional<int> size;
};

/// In all that was seen of it. Past the biggest fish, one size is as good as another.
inline bool is_same_meal(const SeenMeal& seen, const Meal& meal) {
  const int size = seen.size.value_or(meal.shark.size);
  return seen.cell == meal.cell && seen.time.value_or(meal.time) == meal.time &&
         (size == meal.shark.size || std::min(size, meal.shark.size) > original_max_fish);
}

struct Observed {
  /// The first wrong step. Those from `start` on are as docs/json.md lists them.
  enum class Kind {
    none,
    start,
    fish,
    clock,
    size,
    place,
    stops_early,
    goes_on,
    output,
    hang,
    crash
  };

  Board board;
  std::optional<std::vector<SeenMeal>> meals;
  bool is_cut_short = false;  // It made more meals than were seen, and did not hang.
  std::string clock_name, size_name;
  int right_meals =
      0;  // How many of the first meals agree with the right hunt in all that was seen.

  Kind kind = Kind::none;
  int meal = 0;  // From 1: the one that it went wrong at, or was about to make.
  int line = 0;  // Where the first wrong value is written.
  std::vector<Note> remarks;
};

}  // namespace babyshark
