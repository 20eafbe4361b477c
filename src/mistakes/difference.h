// Where a hunt first differs from another. It serves simulated hunts and traced ones alike.
#pragma once

#include <span>

#include "core/record.h"

namespace babyshark {

/// What is known of a meal. What is not known differs from nothing.
struct KnownMeal {
  Cell cell;
  std::optional<std::int64_t> time;  // Both after it.
  std::optional<int> size;
};

/// How a hunt first goes wrong. Those from `start` on are as docs/json.md lists them.
enum class WrongStep {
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

struct Difference {
  WrongStep kind;  // Only a trace shows `start`, `place` and the last three.
  int meals;       // That agree before it.
};

Difference first_difference(const Record& right, std::span<const KnownMeal> meals);
Difference first_difference(const Record& right, const Record& other);

/// The number of meals on which two hunts agree: in the fish, the clock and the shark's size.
inline int meals_in_common(const Record& a, const Record& b) {
  return first_difference(a, b).meals;
}

}  // namespace babyshark
