// Follows a watched run beside the true hunt, to the first step at which they part.
// Tested on programs by tests/command/test_watching.py, and by those in tests/solutions/faults.
#pragma once

#include "judge/watch/marks.h"

namespace babyshark {

struct Cast {
  std::optional<MealSigns> signs;
  std::optional<Gauge> clock, size;
  std::vector<Marks> marks;

  /// `runs` are the lessons, and then the board in question.
  explicit Cast(std::span<const Sighting> runs);

  /// Empty without `signs`.
  std::vector<SeenMeal> meals_of(const Sighting& run) const;
};

/// `source` gives the text of a line. `crash_line` is where the plain run crashed, or 0.
Observed find_parting(const Sighting& run, const Cast& cast,
                      const std::function<std::string(int)>& source, int crash_line);

/// How many of the first meals agree with the record, in all that is known of them.
int meals_in_common(std::span<const SeenMeal> meals, const Record& record);

}  // namespace babyshark
