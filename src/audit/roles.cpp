#include "audit/roles.h"

#include "audit/meals.h"
#include "babyshark/solve.h"
#include "core/strings.h"

namespace babyshark {
namespace {

/// The size is what cells are compared with that starts at 2, or that changes.
std::map<int, int> find_size_operands(std::span<const TracedHunt> hunts) {
  std::map<int, int> sure, possible;
  for (const TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    std::map<int, int> first_value;
    for (EventId id = 1; id < trace.size(); ++id) {
      if (!trace.is(id, SiteKind::compare)) continue;
      for (const int side : {0, 1}) {
        const EventId other = trace.operand(id, side);
        if (!hunt.cells.content(trace.operand(id, 1 - side)) || hunt.cells.content(other) ||
            trace[other].value.type != Value::Type::number || trace.is(other, SiteKind::constant))
          continue;
        const int value = trace[other].value.id;
        const int first = first_value.emplace(trace[id].site, value).first->second;
        if (first < 0 || first > 3) continue;
        if (first == 2 || value != first) sure.emplace(trace[id].site, side);
        if (!trace.site(id).name.ends_with("==") && trace.site(id).name != "!=")
          possible.emplace(trace[id].site, side);
      }
    }
  }
  return sure.empty() ? possible : sure;
}

void find_size_tests(TracedHunt& hunt, const Roles& roles) {
  const Trace& trace = hunt.run.trace;
  for (EventId id = 1; id < trace.size(); ++id) {
    const auto role = trace.is(id, SiteKind::compare) ? roles.size_operand.find(trace[id].site)
                                                      : roles.size_operand.end();
    if (role == roles.size_operand.end()) continue;
    const EventId content = trace.operand(id, 1 - role->second);
    EventId size = trace.operand(id, role->second);
    // As in `cell <= size - 1`.
    if (trace.is(size, SiteKind::arith) && trace.site(trace.operand(size, 1)).name == "1" &&
        trace.site(size).name.size() == 1)
      size = trace.operand(size, 0);
    if (const std::optional<Cell> cell = hunt.cells.content(content); cell && trace.number(size))
      hunt.size_tests.push_back({id, content, size, *cell});
  }
}

/// The sites that assign the result of arithmetic to one of these, whether or not they ever ran.
std::set<int> updates_of(const Trace& trace, const std::set<std::string>& targets) {
  std::set<int> sites;
  for (int id = 1; id < std::ssize(trace.sites); ++id) {
    const Site& site = trace.sites[id];
    if (assigns(site) && !site.operands.empty() && !site.text.empty() &&
        targets.contains(site.text) && trace.sites[site.operands.back()].kind == SiteKind::arith)
      sites.insert(id);
  }
  return sites;
}

/// The sites that add a constant to one of these under some test, wherever the sum then goes.
std::set<int> increments_of(const Trace& trace, const std::set<std::string>& names) {
  std::set<int> sites;
  for (int id = 1; id < std::ssize(trace.sites); ++id) {
    const Site& site = trace.sites[id];
    if (site.kind == SiteKind::arith && site.name == "+" && site.guard != 0 &&
        site.operands.size() == 2 && names.contains(trace.sites[site.operands[0]].text) &&
        trace.sites[site.operands[1]].kind == SiteKind::constant)
      sites.insert(id);
  }
  return sites;
}

void find_growth(std::span<const TracedHunt> hunts, Roles& roles) {
  std::set<std::string> sizes;  // All that the size is called on its way to a test.
  for (const TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    EventId origin = 0;
    for (const SizeTest& test : hunt.size_tests) {
      if (std::exchange(origin, trace.origin(test.size)) == trace.origin(test.size)) continue;
      EventId first_write = 0;
      for (EventId id = test.size; id != origin && id != 0; id = trace[id].source) {
        if (id == test.size || assigns(trace.site(id))) sizes.insert(trace.site(id).text);
        if (assigns(trace.site(id))) first_write = id;
      }
      if (trace.is(origin, SiteKind::arith) && first_write != 0 &&
          trace.line(first_write) == trace.line(origin))
        roles.growth.insert(trace[first_write].site);
    }
  }
  const Trace& trace = hunts.front().run.trace;
  if (roles.growth.empty()) roles.growth = updates_of(trace, sizes);
  if (roles.growth.empty()) roles.growth = increments_of(trace, sizes);

  // The counter is what the test over the growth reads, besides the size.
  std::set<std::string> counters;
  for (const int growth : roles.growth) {
    if (growth >= std::ssize(trace.sites)) continue;
    const Site& test = trace.sites[trace.sites[growth].guard];
    for (const int operand : trace.sites[test.operands.empty() ? 0 : test.operands[0]].operands) {
      const Site& read = trace.sites[operand];
      if (read.kind != SiteKind::constant && !sizes.contains(read.text)) counters.insert(read.text);
    }
  }
  roles.counter = updates_of(trace, counters);
}

/// The number that a print is given, though it be inside a string by then.
EventId number_printed(const Trace& trace, EventId id, int depth = 4) {
  for (const EventId operand : trace.operands(id)) {
    const EventId origin = trace.origin(operand);
    if (trace[operand].value.type == Value::Type::number) return operand;
    if (trace[origin].value.type == Value::Type::number) return operand;
    if (trace.objects[trace.object(operand)].type.starts_with("StringB")) {
      for (EventId push = id; push > 0; --push) {
        if (trace.is(push, SiteKind::push) && trace[push].container == trace.object(operand) &&
            trace.number(push))
          return push;
      }
    }
    const bool is_made = trace.is(origin, SiteKind::arith) || trace.is(origin, SiteKind::call);
    if (const EventId inner = is_made && depth > 0 ? number_printed(trace, origin, depth - 1) : 0)
      return inner;
  }
  return 0;
}

void find_prints(TracedHunt& hunt) {
  const Trace& trace = hunt.run.trace;
  for (EventId id = 1; id < trace.size(); ++id) {
    if (!trace.is(id, SiteKind::call)) continue;
    const std::string& name = trace.site(id).name;
    const bool to_writer =
        trace.objects[trace.object(trace.operand(id, 0))].type.ends_with("Writer") &&
        is_any_of(name, {"append", "write", "println", "printf"});
    if (name == "print" || to_writer) hunt.prints.push_back(id);
  }
  // The answer is the last number, unless the right one comes shortly before it.
  const std::int64_t right = hunt.right.seconds();
  const EventId last_test = hunt.size_tests.empty() ? 0 : hunt.size_tests.back().compare;
  for (auto print = hunt.prints.rbegin(); print != hunt.prints.rend(); ++print) {
    if (hunt.answer != 0 && (*print < last_test || trace.number(hunt.answer) == right)) break;
    const EventId number = number_printed(trace, *print);
    if (number != 0 && (hunt.answer == 0 || trace.number(number) == right))
      std::tie(hunt.answer_print, hunt.answer) = std::tie(*print, number);
  }
}

/// The clock is the variable on the answer's way to the print that is written once a meal, or else
/// the nearest that is added to.
std::set<int> find_clock(std::span<const TracedHunt> hunts) {
  std::map<int, int> votes;
  for (const TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    if (hunt.run.outcome.kind != Outcome::Kind::answer) continue;
    std::map<int, std::size_t> writes;
    for (EventId id = 1; id < trace.size(); ++id) {
      if (trace.is(id, SiteKind::write) || trace.is(id, SiteKind::store)) ++writes[trace[id].site];
    }
    EventId id = hunt.answer;
    if (trace.is(id, SiteKind::arith)) id = trace.operand(id, 0);
    for (; id != 0 && !trace.is(trace.origin(id), SiteKind::constant); id = trace[id].source) {
      if (!writes.contains(trace[id].site)) continue;
      const EventId source = trace[id].source;
      const bool accumulates = trace.is(source, SiteKind::arith) && trace[id].place != 0 &&
                               trace[trace.operand(source, 0)].place == trace[id].place;
      if (!accumulates && (hunt.meals.size() < 2 || writes[trace[id].site] != hunt.meals.size()))
        continue;
      ++votes[trace[id].site];
      break;
    }
  }
  if (votes.empty()) return {};
  const int best = std::max_element(votes.begin(), votes.end(), [](const auto& a, const auto& b) {
                     return a.second < b.second;
                   })->first;
  const Trace& trace = hunts.front().run.trace;
  std::set<int> sites = {best};
  if (best >= std::ssize(trace.sites)) return sites;
  for (const int twin : updates_of(trace, {trace.sites[best].text})) {
    const Site &one = trace.sites[twin], &other = trace.sites[best];
    const bool is_local = one.kind == SiteKind::write && !one.name.starts_with("::");
    if (one.name == other.name && (!is_local || one.function == other.function)) sites.insert(twin);
  }
  return sites;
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
  if (roles.meal.empty()) {
    for (TracedHunt& hunt : hunts) {
      std::vector<EventId> counts;
      for (EventId id = 1; id < hunt.run.trace.size(); ++id) {
        if (roles.counter.contains(hunt.run.trace[id].site)) counts.push_back(id);
      }
      hunt.searches = find_searches(hunt.run.trace, hunt.cells, counts);
    }
    find_meals_by_counter(hunts, roles.counter);
    if (!meals_fit_right_runs(hunts)) find_meals_by_counter(hunts, {});
  }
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
    std::vector<bool> ran(trace.sites.size());
    for (const Event& event : trace.events) ran[event.site] = true;
    for (int site = 1; site < std::ssize(ran); ++site) {
      if (ran[site]) roles.ran.insert(site);
    }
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
