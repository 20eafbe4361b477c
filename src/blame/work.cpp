#include "blame/work.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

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

MaybeBreach revisits(const TracedHunt& hunt, const TracedSearch& search, Cell cell) {
  const Trace& trace = hunt.run.trace;
  std::vector<const Step*> entries;
  for (const Step& step : search.steps) {
    if (step.to == cell && step.entered) entries.push_back(&step);
  }
  if (entries.size() < 2) return std::nullopt;
  const Step& second = *entries[1];
  const bool recurses = trace.is(second.push, SiteKind::param);
  const EventId push = recurses ? trace[trace[second.push].scope].source : second.push;
  const EventId look = mark_tested(hunt, search, second);
  const std::vector<EventId> writes =
      look != 0 ? writes_to_mark(hunt, look, cell, entries[0]->begin, search.end())
                : std::vector<EventId>();
  Breach breach = {Kind::revisits_cells,
                   evidence("evidence.entered-times", cell, entries.size()),
                   {statement_at(push), statement_at(look)},
                   second.push};
  if (writes.empty()) return breach;
  if (writes.size() > 1 && recurses &&
      (trace.is(writes[1], SiteKind::removal) ||
       (trace.is_constant(writes[1]) &&
        trace[writes[1]].value !=
            trace[writes[0]].value))) {  // The second write takes the mark off again.
    breach.kind = Kind::every_route;
    breach.leads = {statement_at(writes[1]), statement_at(writes[0]), statement_at(push)};
  } else if (writes[0] > look) {
    breach.leads.insert(breach.leads.begin(), statement_at(writes[0]));
  } else if (trace.is(look, SiteKind::load) &&
             trace[trace[look].source].site != trace[writes[0]].site) {
    return std::nullopt;  // A mark that has gone means that these are several searches.
  } else {
    breach.leads = {wrong_value(trace.is_constant(look) ? look : 0), statement_at(look),
                    statement_at(writes[0])};
  }
  return breach;
}

/// What starts `search` again after `before`: the call, if there is one, and the sort or the loop.
std::vector<Lead> leads_to_repeat(const Trace& trace, const TracedSearch& before,
                                  const TracedSearch& search) {
  EventId call = 0, loop = 0, sort = 0;
  for (EventId scope = trace[search.begin()].scope; scope != 0; scope = trace[scope].scope) {
    const Action action =
        trace.is(scope, SiteKind::call_start) ? trace.site(scope).action : Action::none;
    if (action == Action::sort || action == Action::pick) sort = scope;
    if (trace.is_within(before.begin(), scope)) continue;
    const auto is_its_loop = [&](const Site& site) {
      return site.function == trace[scope].site && site.kind == SiteKind::round;
    };
    if (call == 0 && trace.is(scope, SiteKind::enter) &&
        trace.is_within(search.steps.back().begin, scope) &&
        std::any_of(trace.sites.begin(), trace.sites.end(), is_its_loop))
      call = trace[scope].source;
    if (trace.is(scope, SiteKind::round)) loop = scope;
  }
  return {statement_at(call), statement_at(sort != 0 ? sort : loop)};
}

}  // namespace

MaybeBreach check_revisits(const Inquiry& in) {
  // A search that lowers a cell's distance may rightly go on from it a few times.
  constexpr int most_times = 4;
  for (const TracedSearch& search : in.hunt.searches) {
    std::map<std::pair<Cell, Cell>, int> times;
    for (const Step& step : search.steps) ++times[{step.from, step.to}];
    const auto worst =
        std::max_element(times.begin(), times.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    if (worst->second > most_times) return revisits(in.hunt, search, worst->first.first);
  }
  return std::nullopt;
}

MaybeBreach check_search_count(const Inquiry& in) {
  constexpr std::size_t most_times_needed = 3;
  const TracedHunt& hunt = in.hunt;
  // With no frontier recognised, one search may have been taken for many.
  if (in.roles.frontier.empty() || hunt.meals.empty()) return std::nullopt;
  // Those of whole meals count, and only if they start afresh: the next ring of a search does not.
  std::size_t count = 0;
  std::map<int, std::pair<int, std::vector<Lead>>>
      repeats;  // By line, with how often it is to blame.
  Cell shark = hunt.run.board.shark();
  auto search = hunt.searches.begin();
  for (const TracedMeal& meal : hunt.meals) {
    for (const TracedSearch* before = nullptr;
         search != hunt.searches.end() && search->begin() < meal.event; ++search) {
      if (in.roles.searches_start_at_shark && search->start() != shark) continue;
      if (before != nullptr) {
        const std::vector<Lead> leads = leads_to_repeat(in.trace, *before, *search);
        auto& [times, own] = repeats[in.trace.line(std::max(leads[0].event, leads[1].event))];
        std::tie(times, own) = std::pair(times + 1, leads);
      }
      before = &*search;
      ++count;
    }
    shark = meal.cell;
  }
  if (count <= most_times_needed * hunt.meals.size()) return std::nullopt;
  const auto most = std::max_element(
      repeats.begin(), repeats.end(),
      [](const auto& a, const auto& b) { return a.second.first < b.second.first; });
  return Breach{Kind::repeated_search, evidence("evidence.searches", count, hunt.meals.size()),
                most->second.second};
}

}  // namespace babyshark
