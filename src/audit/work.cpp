#include "audit/work.h"

#include "audit/inquiry.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The innermost scope that has both events in it.
EventId common_scope(const Trace& trace, EventId first, EventId second) {
  EventId scope = trace[first].scope;
  while (!trace.is_within(second, scope)) scope = trace[scope].scope;
  return scope;
}

/// A look at the cell's mark in this step, or 0. The board itself may hold the marks.
EventId mark_tested(const TracedHunt& hunt, const TracedSearch& search, const Step& step) {
  const Trace& trace = hunt.run.trace;
  const bool tests_first = step.push > step.begin;
  for (EventId id = step.begin; id < (tests_first ? step.push : step.end); ++id) {
    if (hunt.cells.indexed(id) != step.to || trace.is(id, SiteKind::store)) continue;
    const auto overwrites_it = [&](const Event& event) {
      return event.kind == SiteKind::store && event.place == trace[id].place;
    };
    const auto events = trace.events.begin();
    if (!hunt.cells.content(id) ||
        std::any_of(events + search.begin(), events + search.end(), overwrites_it))
      return id;
  }
  return 0;
}

/// The first two different writes to the mark that `look` reads.
std::vector<EventId> writes_to_mark(const TracedHunt& hunt, EventId look, Cell cell, EventId since,
                                    EventId until) {
  const Trace& trace = hunt.run.trace;
  const int set = trace.object(trace.operand(look, trace.is(look, SiteKind::compare) ? 1 : 0));
  std::vector<EventId> writes;
  for (EventId id = since; id < until && writes.size() < 2; ++id) {
    const bool changes_set = (trace.is(id, SiteKind::push) || trace.is(id, SiteKind::removal)) &&
                             trace[id].container == set;
    const std::vector<EventId> numbers =
        changes_set ? trace.numbers_in(id) : std::vector<EventId>{};
    const bool is_member =
        numbers.size() == 2 && hunt.cells.cell_at({numbers[0], numbers[1]}) == cell;
    const bool is_stored = trace.is(id, SiteKind::store) && trace[id].place == trace[look].place;
    const bool is_same_again = !writes.empty() && trace[id].site == trace[writes[0]].site;
    if ((is_member || is_stored) && !is_same_again) writes.push_back(id);
  }
  return writes;
}

MaybeCause explain_revisits(const TracedHunt& hunt, const TracedSearch& search, Cell cell,
                            int times) {
  const Trace& trace = hunt.run.trace;
  std::vector<const Step*> entries;
  for (const Step& step : search.steps) {
    if (step.to == cell && step.entered) entries.push_back(&step);
  }
  if (entries.size() < 2) return std::nullopt;
  const Step &first = *entries[0], &second = *entries[1];
  const auto blame = [&](std::initializer_list<int> lines, const Note& why) {
    return taking_effect_at(second.push,
                            Inquiry::blame(Kind::revisits_cells, lines,
                                           {evidence("evidence.entered-times", cell, times), why}));
  };
  const int push =
      trace.line(trace.is(second.push, SiteKind::param) ? trace[trace[second.push].scope].source
                                                        : second.push);
  const EventId look = mark_tested(hunt, search, second);
  if (look == 0)
    return blame({push, trace.line(second.begin)}, evidence("evidence.no-mark-tested", cell));

  const std::vector<EventId> writes = writes_to_mark(hunt, look, cell, first.begin, search.end());
  const int tested = trace.line(look);
  if (writes.empty())
    return blame({push != 0 ? push : tested, tested}, evidence("evidence.never-marked", tested));
  const int mark = trace.line(writes[0]);
  if (writes.size() > 1 && trace.site(writes[1]).function == trace.site(writes[0]).function &&
      trace.is(second.push, SiteKind::param))
    return Inquiry::blame(Kind::every_route, {trace.line(writes[1]), mark},
                          {evidence("evidence.entered-times", cell, times),
                           evidence("evidence.unmarks", trace.line(writes[1]))});
  if (writes[0] > look) return blame({mark, push}, evidence("evidence.marks-late", mark, push));
  // A mark that has gone means that these are several searches.
  if (trace.is(look, SiteKind::load) && trace[trace[look].source].site != trace[writes[0]].site)
    return std::nullopt;
  const int value =
      trace.is(trace.origin(look), SiteKind::constant) ? trace.line(trace.origin(look)) : 0;
  return blame({value != 0 ? value : tested, tested, mark},
               evidence("evidence.mark-ignored", mark, tested));
}

}  // namespace

MaybeCause find_revisits(const TracedHunt& hunt) {
  // A search that lowers a cell's distance may rightly go on from it a few times.
  constexpr int most_times = 4;
  for (const TracedSearch& search : hunt.searches) {
    std::map<std::pair<Cell, Cell>, int> times;
    for (const Step& step : search.steps) ++times[{step.from, step.to}];
    const auto worst =
        std::max_element(times.begin(), times.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    if (worst->second > most_times)
      return explain_revisits(hunt, search, worst->first.first, worst->second);
  }
  return std::nullopt;
}

MaybeCause find_repeated_searches(const TracedHunt& hunt) {
  constexpr std::size_t most_times_needed = 3;
  const Trace& trace = hunt.run.trace;
  const std::size_t needed = hunt.meals.size() + (trace.capped ? 0 : 1);
  if (!hunt.has_meals || hunt.meals.empty() || hunt.searches.size() <= most_times_needed * needed)
    return std::nullopt;

  // For each line, how many searches it starts while another of the same meal came just before.
  struct Repeat {
    int count = 0;
    int around = 0;  // The line of the loop or the sort that repeats it.
    bool is_sort = false;
    int function = 0;  // That makes one search, if there is one.
  };
  std::map<int, Repeat> repeats;
  auto meal = hunt.meals.begin();
  for (std::size_t i = 1; i < hunt.searches.size(); ++i) {
    const TracedSearch& before = hunt.searches[i - 1];
    const TracedSearch& search = hunt.searches[i];
    while (meal != hunt.meals.end() && meal->event < before.begin()) ++meal;
    if (meal != hunt.meals.end() && meal->event < search.begin()) continue;
    const EventId shared = common_scope(trace, before.begin(), search.begin());
    EventId enter = 0, loop = 0, sort = 0;
    for (EventId scope = trace[search.begin()].scope; scope != 0; scope = trace[scope].scope) {
      const Action action =
          trace.is(scope, SiteKind::call_start) ? trace.site(scope).action : Action::none;
      if (action == Action::sort || action == Action::pick) sort = scope;
      if (scope <= shared) continue;
      if (trace.is(scope, SiteKind::enter) && trace.is_within(search.steps.back().begin, scope) &&
          enter == 0 && trace[scope].source != 0 &&
          std::any_of(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
            return site.function == trace[scope].site && site.kind == SiteKind::round;
          }))
        enter = scope;
      if (trace.is(scope, SiteKind::round)) loop = scope;
    }
    Repeat& repeat = repeats[trace.line(enter != 0 ? trace[enter].source : loop)];
    repeat = {repeat.count + 1, trace.line(sort != 0 ? sort : loop), sort != 0, trace[enter].site};
  }
  const auto most = std::max_element(
      repeats.begin(), repeats.end(),
      [](const auto& a, const auto& b) { return a.second.count < b.second.count; });
  if (most == repeats.end()) return std::nullopt;
  const auto [line, repeat] = *most;
  // Of a trace that was cut short, only whole meals are counted.
  const EventId end = trace.capped ? hunt.meals.back().event : trace.size();
  // A search that finds its fish at once makes no step, but it is still a call.
  const auto count =
      repeat.function != 0
          ? std::count_if(
                trace.events.begin(), trace.events.begin() + end,
                [function = repeat.function](const Event& event) { return event.site == function; })
          : std::count_if(hunt.searches.begin(), hunt.searches.end(),
                          [&](const TracedSearch& search) { return search.begin() < end; });
  return Inquiry::blame(
      Kind::repeated_search, {line, repeat.around},
      {evidence(repeat.is_sort ? "evidence.searches-in-sort" : "evidence.searches-in-loop", line,
                count, hunt.meals.size(), needed),
       trace.capped ? evidence("evidence.first-meals", hunt.meals.size()) : Note{}});
}

}  // namespace babyshark
