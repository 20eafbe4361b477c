#include "mistakes/difference.h"

namespace babyshark {

Difference first_difference(const Record& right, std::span<const KnownMeal> meals) {
  using Kind = WrongStep;
  int count = 0;
  for (const KnownMeal& meal : meals) {
    if (count == right.count()) return {Kind::goes_on, count};
    const Meal& expected = right.meals[count];
    if (meal.cell != expected.cell) return {Kind::fish, count};
    if (meal.time.value_or(expected.time) != expected.time) return {Kind::clock, count};
    if (meal.size.value_or(expected.shark.size) != expected.shark.size) return {Kind::size, count};
    ++count;
  }
  return {count < right.count() ? Kind::stops_early : Kind::none, count};
}

Difference first_difference(const Record& right, const Record& other) {
  std::vector<KnownMeal> meals;
  meals.reserve(other.meals.size());
  for (const Meal& meal : other.meals) meals.push_back({meal.cell, meal.time, meal.shark.size});
  return first_difference(right, meals);
}

}  // namespace babyshark
