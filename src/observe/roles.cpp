#include "observe/roles.h"

#include "observe/meals.h"
#include "observe/prints.h"
#include "observe/trust.h"
#include "observe/variables.h"

namespace babyshark {
namespace {

/// The innermost round of a loop that has both events, or 0.
EventId round_around_both(const Trace& trace, EventId a, EventId b) {
  EventId round = trace.enclosing(std::max(a, b), SiteKind::round);
  while (round > std::min(a, b)) round = trace.enclosing(round, SiteKind::round);
  return round;
}

/// The event that holds the size after that meal, or 0. A program may remove the fish, go on
/// comparing cells with its old size, and grow only then. Such growth is this meal's if it is in
/// the round that added this meal's time, and not the next one's.
EventId size_after(const TracedHunt& hunt, const Roles& roles, std::size_t index) {
  const Trace& trace = hunt.run.trace;
  const TracedMeal& meal = hunt.meals[index];
  const TracedMeal* const next = index + 1 < hunt.meals.size() ? &meal + 1 : nullptr;
  if (meal.size_after == 0 || meal.clock == 0) return meal.size_after;
  for (EventId id = meal.size_after; id < (next != nullptr ? next->event : trace.size()); ++id) {
    if (!roles.growth.contains(trace[id].site)) continue;
    const EventId round = round_around_both(trace, meal.clock, id);
    if (round != 0 &&
        (next == nullptr || round != round_around_both(trace, meal.clock, next->clock)))
      return id;
  }
  return meal.size_after;
}

/// Gives each meal its clock and its size.
void complete_meals(TracedHunt& hunt, const Roles& roles) {
  const Trace& trace = hunt.run.trace;
  for (EventId id = 1; id < trace.size(); ++id) {
    if (roles.clock.contains(trace[id].site) && !trace.is(id, SiteKind::part) &&
        trace.object(id) == 0)
      hunt.clock_writes.push_back(id);
  }
  std::vector<TracedMeal>& meals = hunt.meals;
  const std::vector<EventId>& writes = hunt.clock_writes;
  const bool once_a_meal = writes.size() + 1 >= meals.size() && writes.size() <= meals.size() + 1;
  hunt.has_unseen_meal = !meals.empty() && writes.size() == meals.size() + 1 &&
                         writes[0] < meals[0].event &&
                         trace.enclosing(writes[0], SiteKind::round) !=
                             trace.enclosing(meals[0].event, SiteKind::round) &&
                         trace[writes.back()].value != trace[writes.end()[-2]].value &&
                         trace.site(writes[0]).loop == trace.site(meals[0].event).loop;
  auto test = hunt.size_tests.begin();
  for (std::size_t i = 0; i < meals.size(); ++i) {
    if (once_a_meal && i < writes.size()) meals[i].clock = writes[i];
    // What is left of the round that ate may still use the old size.
    const EventId round = trace.enclosing(meals[i].event, SiteKind::round);
    const EventId next_meal = i + 1 < meals.size() ? meals[i + 1].event : trace.size();
    while (test != hunt.size_tests.end() &&
           (test->compare < meals[i].event ||
            (test->cell == meals[i].cell && trace[test->compare].scope == round)))
      ++test;
    if (test != hunt.size_tests.end() && test->compare < next_meal)
      meals[i].size_after = test->size;
  }
  for (std::size_t i = 0; i < meals.size(); ++i) meals[i].size_after = size_after(hunt, roles, i);
}

std::set<int> find_candidate_sites(std::span<const TracedHunt> hunts) {
  constexpr std::size_t enough_meals = 8;
  std::set<int> sites;
  for (const TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    for (const TracedMeal& meal :
         std::span(hunt.meals).first(std::min(hunt.meals.size(), enough_meals))) {
      sites.insert(trace[meal.event].site);
      for (const EventId id : trace.route(meal.at.row)) {
        const SiteKind kind = trace.site(id).kind;
        if (trace.is(id, SiteKind::push) || kind == SiteKind::write || kind == SiteKind::store ||
            kind == SiteKind::leave)
          sites.insert(trace[id].site);
      }
    }
  }
  return sites;
}

/// Some programs search from each fish to the shark.
bool searches_from_fish(std::span<const TracedHunt> hunts) {
  int from_fish = 0, others = 0;
  for (const TracedHunt& hunt : hunts) {
    if (hunt.searches.empty()) continue;
    const Cell start = hunt.searches[0].start();
    ++(hunt.run.board.contains(start) && hunt.run.board.fish(start) > 0 ? from_fish : others);
  }
  return from_fish > 4 * others;
}

void forget_misread(std::span<TracedHunt> hunts, Roles& roles) {
  for (TracedHunt& hunt : hunts) {
    if (!has_doubtful_meals(hunt)) continue;
    hunt.has_meals = false;
    hunt.meals.clear();
  }
  const bool has_clock = clocks_fit(hunts), has_size = sizes_fit(hunts);
  if (!has_clock) roles.clock.clear();
  for (TracedHunt& hunt : hunts) {
    if (!has_clock) hunt.clock_writes.clear();
    hunt.has_unseen_meal = hunt.has_unseen_meal && has_clock;
    for (TracedMeal& meal : hunt.meals) meal.clock = has_clock ? meal.clock : 0;
    hunt.has_size = has_size || size_explains_failure(hunt);
    for (TracedMeal& meal : hunt.meals) meal.size_after = hunt.has_size ? meal.size_after : 0;
  }
}

bool ignores_input(std::span<const TracedHunt> hunts) {
  const TracedRun& first = hunts[0].run;
  return hunts.size() >= 3 && first.outcome.kind != Outcome::Kind::crash &&
         first.outcome.kind != Outcome::Kind::hang &&
         std::all_of(hunts.begin(), hunts.end(), [&](const TracedHunt& hunt) {
           return !hunt.cells.has_input() && hunt.run.outcome == first.outcome;
         });
}

void find_searches_in(TracedHunt& hunt) {
  std::vector<EventId> meals;
  for (const TracedMeal& meal : hunt.meals) meals.push_back(meal.event);
  hunt.searches = find_searches(hunt.run.trace, hunt.cells, meals);
}

/// For a program in which no fish is seen to leave the board.
void find_meals_and_searches_by_counter(std::span<TracedHunt> hunts, const Roles& roles) {
  for (TracedHunt& hunt : hunts) {
    std::vector<EventId> counts;
    for (EventId id = 1; id < hunt.run.trace.size(); ++id) {
      if (roles.counter.contains(hunt.run.trace[id].site)) counts.push_back(id);
    }
    hunt.searches = find_searches(hunt.run.trace, hunt.cells, counts);
  }
  find_meals_by_counter(hunts, roles.counter);
  if (!meals_fit(hunts)) {
    for (TracedHunt& hunt : hunts) {
      hunt.has_meals = false;
      hunt.meals.clear();
    }
  }
}

}  // namespace

Observation observe(std::span<const TracedRun> runs) {
  if (runs.empty()) return {};
  std::vector<TracedHunt> hunts;
  hunts.reserve(runs.size());
  for (const TracedRun& run : runs) hunts.push_back({run});
  Roles roles = {find_size_operands(hunts)};
  for (TracedHunt& hunt : hunts) find_size_tests(hunt, roles);
  find_growth(hunts, roles);
  roles.meal = find_meal_sites(hunts);
  for (TracedHunt& hunt : hunts) {
    find_removed_fish(hunt, roles.meal);
    find_searches_in(hunt);
    find_prints(hunt);
  }
  if (!meals_fit(hunts)) roles.meal.clear();
  if (roles.meal.empty()) find_meals_and_searches_by_counter(hunts, roles);
  for (const TracedHunt& hunt : hunts)
    add_frontier_sites(hunt.run.trace, hunt.searches, roles.frontier);
  roles.clock = find_clock(hunts);
  for (TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    mark_entered(trace, roles.frontier, hunt.searches);
    complete_meals(hunt, roles);
    drop_idle_meal(hunt);
  }
  forget_misread(hunts, roles);
  roles.ignores_input = ignores_input(hunts);
  roles.candidate = find_candidate_sites(hunts);
  roles.searches_start_at_shark = !searches_from_fish(hunts);
  if (roles.searches_start_at_shark && !searches_fit(hunts)) {
    for (TracedHunt& hunt : hunts) hunt.searches.clear();
  }
  return {std::move(hunts), std::move(roles)};
}

}  // namespace babyshark
