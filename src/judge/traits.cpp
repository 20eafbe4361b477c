#include "judge/traits.h"

namespace babyshark {
namespace {

/// Every measure of a board, as a trait that it has. One that is true or false counts 1 or 0.
std::vector<Trait> measure(const Board& board) {
  const Record record = record_hunt(board);
  const int last = board.size() - 1;
  const auto on_edge = [&](Cell cell) {
    return cell.row == 0 || cell.col == 0 || cell.row == last || cell.col == last;
  };
  int longest_trip = 0;
  int detour = 0;
  Cell from = board.shark();
  for (const Meal& meal : record.meals) {
    longest_trip = std::max(longest_trip, meal.distance);
    detour = std::max(
        detour,
        meal.distance > straight_distance(std::exchange(from, meal.cell), meal.cell) ? 1 : 0);
  }
  int tie = 0;
  for (int meal = 0; meal < record.count() && tie == 0; ++meal)
    tie = survey(record.after(meal)).tied > 1 ? 1 : 0;
  return {{"size", board.size()},
          {"trip", longest_trip},
          {"meals", record.count()},
          {"fish", count_fish(board)},
          {"time", static_cast<int>(record.seconds())},
          {"big-fish", biggest_fish(board)},
          {"edge", on_edge(board.shark()) ? 1 : 0},
          {"sealed", record.ending == Ending::sealed_off ? 1 : 0},
          {"all-eaten", record.ending == Ending::no_fish ? 1 : 0},
          {"no-meal", record.meals.empty() ? 1 : 0},
          {"detour", detour},
          {"tie", tie}};
}

}  // namespace

std::vector<Trait> shared_traits(const std::deque<Observation>& seen) {
  std::vector<Trait> shared;
  for (const Observation& run : seen) {
    if (run.logic_is_right()) continue;
    const std::vector<Trait> own = measure(run.board);
    if (shared.empty()) shared = own;
    for (std::size_t i = 0; i < own.size(); ++i)
      shared[i].at_least = std::min(shared[i].at_least, own[i].at_least);
  }
  std::vector<std::vector<Trait>> passing;
  for (const Observation& run : seen) {
    if (run.logic_is_right()) passing.push_back(measure(run.board));
  }
  const auto having = [&](std::size_t i) {
    return [&, i](const std::vector<Trait>& own) { return own[i].at_least >= shared[i].at_least; };
  };
  std::vector<std::size_t> order(shared.size());
  for (std::size_t i = 0; i < shared.size(); ++i) {
    order[i] = i;
    shared[i].passing_with_it =
        static_cast<int>(std::count_if(passing.begin(), passing.end(), having(i)));
  }
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return shared[a].passing_with_it < shared[b].passing_with_it;
  });

  // A trait is worth telling if it is rare, and rules out passing boards that the rarer ones left.
  std::vector<Trait> telling;
  const auto total = std::ssize(passing);
  for (const std::size_t i : order) {
    if (telling.size() == 3 || 2L * shared[i].passing_with_it >= total) break;
    if (std::erase_if(passing, std::not_fn(having(i))) > 0) telling.push_back(shared[i]);
  }
  return telling;
}

}  // namespace babyshark
