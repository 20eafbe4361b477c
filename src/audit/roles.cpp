#include "audit/roles.h"

#include "audit/meals.h"
#include "audit/prints.h"
#include "audit/variables.h"
#include "babyshark/solve.h"

namespace babyshark {
namespace {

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

/// Whether most runs with the right answer search only from the shark until their first meal. If
/// not, steps are being misread.
bool searches_fit_right_runs(std::span<const TracedHunt> hunts) {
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
  if (!meals_fit_right_runs(hunts)) {
    for (TracedHunt& hunt : hunts) {
      hunt.has_meals = false;
      hunt.meals.clear();
    }
  }
}

void add_sites_that_ran(const Trace& trace, std::set<int>& sites) {
  std::vector<bool> ran(trace.sites.size());
  for (const Event& event : trace.events) ran[event.site] = true;
  for (int site = 1; site < std::ssize(ran); ++site) {
    if (ran[site]) sites.insert(site);
  }
}

}  // namespace

bool is_right_with_meals(const TracedRun& run) {
  return run.outcome == Outcome{.seconds = solve(run.board)} && run.outcome.seconds > 0;
}

std::vector<TracedHunt> hunts_of(std::span<const TracedRun> runs) {
  std::vector<TracedHunt> hunts;
  hunts.reserve(runs.size());
  for (const TracedRun& run : runs) hunts.push_back({run});
  return hunts;
}

Roles observe_hunts(std::span<TracedHunt> hunts) {
  Roles roles = {find_size_operands(hunts)};
  for (TracedHunt& hunt : hunts) find_size_tests(hunt, roles);
  find_growth(hunts, roles);
  roles.meal = find_meal_sites(hunts);
  for (TracedHunt& hunt : hunts) {
    find_removed_fish(hunt, roles.meal);
    find_searches_in(hunt);
    find_prints(hunt);
  }
  if (!meals_fit_right_runs(hunts)) roles.meal.clear();
  if (roles.meal.empty()) find_meals_and_searches_by_counter(hunts, roles);
  for (const TracedHunt& hunt : hunts)
    add_frontier_sites(hunt.run.trace, hunt.searches, roles.frontier);
  roles.clock = find_clock(hunts);
  for (TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    mark_entered(trace, roles.frontier, hunt.searches);
    complete_meals(hunt, roles);
    drop_idle_meal(hunt);
    roles.ever_eats =
        roles.ever_eats || !hunt.meals.empty() || trace.number(hunt.answer).value_or(0) != 0;
    add_sites_that_ran(trace, roles.ran);
  }
  roles.runs = static_cast<int>(hunts.size());
  roles.candidate = find_candidate_sites(hunts);
  roles.searches_start_at_shark = !searches_from_fish(hunts);
  if (roles.searches_start_at_shark && !searches_fit_right_runs(hunts)) {
    for (TracedHunt& hunt : hunts) hunt.searches.clear();
  }
  return roles;
}

}  // namespace babyshark
