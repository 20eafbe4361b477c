#include "observe/trust.h"

#include "babyshark/solve.h"
#include "core/grid.h"
#include "observe/divergence.h"

namespace babyshark {
namespace {

/// Whether `agrees` holds for each meal that was seen in a right run, and the true one.
bool right_runs_agree(
    std::span<const TracedHunt> hunts,
    const std::function<bool(const Trace&, const TracedMeal&, const Meal&)>& agrees) {
  for (const TracedHunt& hunt : hunts) {
    if (!is_right_with_meals(hunt.run)) continue;
    for (std::size_t i = 0; i < std::min(hunt.meals.size(), hunt.right.meals.size()); ++i) {
      if (!agrees(hunt.run.trace, hunt.meals[i], hunt.right.meals[i])) return false;
    }
  }
  return true;
}

}  // namespace

bool is_right_with_meals(const TracedRun& run) {
  return run.outcome == Outcome{.seconds = solve(run.board)} && run.outcome.seconds > 0;
}

bool is_wrong_size(std::optional<int> seen, int right) {
  return seen && *seen != right && std::min(*seen, right) <= original_max_fish;
}

bool has_doubtful_meals(const TracedHunt& hunt) {
  if (!is_right_with_meals(hunt.run) || !hunt.has_meals) return false;
  // It may clear a cell only when it next searches, or once more after its last search.
  return (!hunt.run.trace.capped && std::abs(std::ssize(hunt.meals) - hunt.right.count()) > 1) ||
         !right_runs_agree({&hunt, 1}, [](const Trace&, const TracedMeal& seen, const Meal& right) {
           return seen.cell == right.cell;
         });
}

bool meals_fit(std::span<const TracedHunt> hunts) {
  return std::count_if(hunts.begin(), hunts.end(), has_doubtful_meals) < 2;
}

bool clocks_fit(std::span<const TracedHunt> hunts) {
  return right_runs_agree(hunts, [](const Trace& trace, const TracedMeal& seen, const Meal& right) {
    return trace.number(seen.clock).value_or(right.time) == right.time;
  });
}

bool sizes_fit(std::span<const TracedHunt> hunts) {
  const auto starts_wrong = [](const TracedHunt& hunt) {
    return is_right_with_meals(hunt.run) && !hunt.size_tests.empty() &&
           is_wrong_size(hunt.run.trace.number(hunt.size_tests[0].size), Shark{}.size);
  };
  return std::none_of(hunts.begin(), hunts.end(), starts_wrong) &&
         right_runs_agree(hunts, [](const Trace& trace, const TracedMeal& seen, const Meal& right) {
           return !is_wrong_size(trace.number(seen.size_after), right.shark.size);
         });
}

bool searches_fit(std::span<const TracedHunt> hunts) {
  int fit = 0, unfit = 0;
  for (const TracedHunt& hunt : hunts) {
    if (!is_right_with_meals(hunt.run) || hunt.meals.empty()) continue;
    const auto is_stray = [&](const TracedSearch& search) {
      return search.begin() < hunt.meals[0].event && search.start() != hunt.run.board.shark() &&
             &search != hunt.searches.data();
    };
    ++(std::any_of(hunt.searches.begin(), hunt.searches.end(), is_stray) ? unfit : fit);
  }
  return unfit < 2 || unfit <= fit;
}

bool size_explains_failure(const TracedHunt& hunt) {
  const std::optional<Divergence> divergence = find_divergence(hunt);
  if (!divergence || is_right_with_meals(hunt.run)) return false;
  const auto first_food = [](const Survey& seen) {
    return seen.food.empty() ? std::nullopt : std::optional(seen.food[0]);
  };
  std::set<int> sizes;
  for (const SizeTest& test : hunt.size_tests) {
    if (test.compare > divergence->begin && test.compare < divergence->end)
      sizes.insert(std::clamp(hunt.run.trace.number(test.size).value_or(0), 0, shark_digit));
  }
  return std::any_of(sizes.begin(), sizes.end(), [&](int size) {
    return first_food(survey({divergence->moment.board, {size}})) != first_food(divergence->survey);
  });
}

}  // namespace babyshark
