#include "audit/work.h"

#include "audit/inquiry.h"
#include "trace/library.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The innermost scope that has both events in it.
EventId common_scope(const Trace& trace, EventId first, EventId second) {
  EventId scope = trace[first].scope;
  while (!trace.is_within(second, scope)) scope = trace[scope].scope;
  return scope;
}

MaybeCause explain_revisits(const ObservedHunt& hunt, const Roles& roles,
                            const TracedSearch& search, const Step& step, int times) {
  const Trace& trace = hunt.run.trace;
  const Note count = evidence("evidence.entered-times", step.to, times);
  const int push_line = trace.line(
      trace.is(step.push, SiteKind::param) ? trace[trace[step.push].scope].source : step.push);
  EventId look = 0, test = 0;  // At a mark; and the last test of any kind before the push.
  for (EventId id = step.begin; id < (step.push != 0 ? step.push : step.end); ++id) {
    if (hunt.cells.indexed(id) && !hunt.cells.content(id) && !trace.is(id, SiteKind::store))
      look = id;
    if (trace.is(id, SiteKind::test)) test = id;
  }
  if (look == 0) {
    return Inquiry::blame(Kind::revisits_cells,
                          {push_line != 0 ? push_line : trace.line(test), trace.line(test)},
                          {count, evidence("evidence.no-mark-tested", step.to)}, step.push != 0);
  }

  // What the search writes about that cell, after its first look at it.
  const Step& first =
      *std::find_if(search.steps.begin(), search.steps.end(),
                    [&](const Step& each) { return each.to == step.to && each.entered; });
  const std::string key = "(" + as_text(step.to.row) + "," + as_text(step.to.col) + ")";
  EventId mark = 0, unmark = 0;
  for (EventId id = first.begin; id < search.end() && unmark == 0; ++id) {
    const std::vector<EventId> numbers =
        trace.is(id, SiteKind::push) || trace.is(id, SiteKind::removal) ? trace.numbers_in(id)
                                                                        : std::vector<EventId>{};
    const bool is_member =
        numbers.size() == 2 && hunt.cells.cell_at({numbers[0], numbers[1]}) == step.to &&
        trace[id].container ==
            trace.object(trace.operand(look, trace.is(look, SiteKind::compare) ? 1 : 0));
    const bool is_stored = trace.is(id, SiteKind::store) && hunt.cells.indexed(id) == step.to &&
                           trace[id].place == trace[look].place;
    if (!is_member && !is_stored) continue;
    const bool undoes = trace.is(id, SiteKind::removal) ||
                        (is_stored && trace[id].value == trace[look].value && mark != 0);
    (undoes ? unmark : mark) = undoes || mark == 0 ? id : mark;
  }
  if (unmark != 0)
    return Inquiry::blame(Kind::revisits_cells, {trace.line(unmark), push_line},
                          {count, evidence("evidence.unmarks", trace.line(unmark))});
  if (mark > first.end && !roles.frontier.empty()) {
    return Inquiry::blame(Kind::revisits_cells, {trace.line(mark), push_line},
                          {count, evidence("evidence.marks-late", trace.line(mark), push_line)});
  }
  return Inquiry::blame(
      Kind::revisits_cells,
      {mark == 0 && push_line != 0 ? push_line : trace.line(look), trace.line(look)},
      {count, mark == 0 ? evidence("evidence.never-marked", trace.line(look))
                        : evidence("evidence.mark-ignored", trace.line(mark), trace.line(look))});
}

}  // namespace

MaybeCause find_revisits(const ObservedHunt& hunt, const Roles& roles) {
  // Once from each side is what a search does that tests its marks after taking a cell out.
  constexpr int most_entries = 4;
  for (const TracedSearch& search : hunt.searches) {
    std::map<Cell, int> entries;
    const Step* worst = nullptr;
    for (const Step& step : search.steps) {
      if (step.entered &&
          ++entries[step.to] >
              (worst != nullptr && worst->to != step.to ? entries[worst->to] : most_entries))
        worst = &step;
    }
    if (worst != nullptr) return explain_revisits(hunt, roles, search, *worst, entries[worst->to]);
  }
  return std::nullopt;
}

MaybeCause find_repeated_searches(const ObservedHunt& hunt) {
  constexpr std::size_t most_times_needed = 3;
  const Trace& trace = hunt.run.trace;
  const std::size_t needed = hunt.meals.size() + 1;
  if (!hunt.has_meals || hunt.meals.empty() || hunt.searches.size() <= most_times_needed * needed)
    return std::nullopt;

  // For each line, how many searches it starts while another of the same meal came just before.
  struct Repeat {
    int count = 0;
    int around = 0;  // The line of the loop or the sort that repeats it.
    bool is_sort = false;
  };
  std::map<int, Repeat> repeats;
  auto meal = hunt.meals.begin();
  for (std::size_t i = 1; i < hunt.searches.size(); ++i) {
    const TracedSearch& before = hunt.searches[i - 1];
    const TracedSearch& search = hunt.searches[i];
    while (meal != hunt.meals.end() && meal->event < before.begin()) ++meal;
    if (meal != hunt.meals.end() && meal->event < search.begin()) continue;
    const EventId shared = common_scope(trace, before.begin(), search.begin());
    EventId call = 0, loop = 0, sort = 0;
    for (EventId scope = trace[search.begin()].scope; scope != 0; scope = trace[scope].scope) {
      const Action action = trace.is(scope, SiteKind::call_start)
                                ? action_named(trace.site(scope).name)
                                : Action::none;
      if (action == Action::sort || action == Action::pick) sort = scope;
      if (scope <= shared) continue;
      if (trace.is(scope, SiteKind::enter) && trace.is_within(search.steps.back().begin, scope) &&
          call == 0 && trace[scope].source != 0 &&
          std::any_of(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
            return site.function == trace[scope].site && site.kind == SiteKind::round;
          }))
        call = trace[scope].source;
      if (trace.is(scope, SiteKind::round)) loop = scope;
    }
    Repeat& repeat = repeats[trace.line(call != 0 ? call : loop)];
    repeat = {repeat.count + 1, trace.line(sort != 0 ? sort : loop), sort != 0};
  }
  const auto most = std::max_element(
      repeats.begin(), repeats.end(),
      [](const auto& a, const auto& b) { return a.second.count < b.second.count; });
  if (most == repeats.end()) return std::nullopt;
  const auto [line, repeat] = *most;
  return Inquiry::blame(
      Kind::repeated_search, {line, repeat.around},
      {evidence(repeat.is_sort ? "evidence.searches-in-sort" : "evidence.searches-in-loop", line,
                hunt.searches.size(), hunt.meals.size(), needed)});
}

}  // namespace babyshark
