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

struct Difference {
  enum class Kind { none, fish, clock, size, stops_early, goes_on };

  Kind kind;
  int meals;  // That agree before it.
};

Difference first_difference(const Record& right, std::span<const KnownMeal> meals);
Difference first_difference(const Record& right, const Record& other);

/// The number of meals on which two hunts agree: in the fish, the clock and the shark's size.
inline int meals_in_common(const Record& a, const Record& b) {
  return first_difference(a, b).meals;
}

}  // namespace babyshark
