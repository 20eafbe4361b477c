#include "steps/candidates.h"

#include "steps/variables.h"

namespace babyshark {
namespace {

/// The writes whose value is read after the round that made it, unlike a local variable's.
std::set<int> sites_that_outlast_their_round(const Trace& trace) {
  std::set<int> sites;
  for (EventId id = 1; id < trace.size(); ++id) {
    const EventId write = trace[id].source;
    if (trace.is(write, SiteKind::write) &&
        !trace.is_within(id, trace.enclosing(write, SiteKind::round)))
      sites.insert(trace[write].site);
  }
  return sites;
}

bool holds_cell(const Inquiry& in, EventId item, Cell cell) {
  const std::vector<EventId> numbers = in.trace.numbers_in(item);
  return std::any_of(numbers.begin(), numbers.end(), [&](EventId row) {
    return std::any_of(numbers.begin(), numbers.end(), [&](EventId col) {
      return row != col && in.cells.cell_at({row, col}) == cell;
    });
  });
}

}  // namespace

std::string keeper_of(const Trace& trace, const Candidate& candidate) {
  return candidate.is_listed ? container_name(trace, candidate.put)
                             : trace.site(candidate.put).text;
}

std::vector<Candidate> find_candidates(const Inquiry& in) {
  const Trace& trace = in.trace;
  const std::set<int> savers = sites_that_outlast_their_round(trace);
  std::vector<Candidate> found;
  auto test = in.hunt.size_tests.begin();
  EventId last_meal = 0;
  for (EventId id = in.cells.input_end(); id < trace.size(); ++id) {
    while (test != in.hunt.size_tests.end() && test->compare < id) ++test;
    const int site = trace[id].site;
    if (in.roles.meal.contains(site)) last_meal = id;
    const bool is_yield = trace.site(id).name == "yield";
    if (test == in.hunt.size_tests.begin() || (!in.roles.candidate.contains(site) && !is_yield) ||
        in.roles.frontier.contains(site) || last_meal > test[-1].compare)
      continue;
    const SizeTest& last = test[-1];
    const EventId round = trace.enclosing(last.compare, SiteKind::round);
    if (round == 0 || !trace.is_within(id, round) || (!found.empty() && found.back().put > round))
      continue;
    const bool is_listed = in.is_listing(id);
    const bool is_this_fish = is_listed && trace.numbers_in(id).size() > 1
                                  ? holds_cell(in, id, last.cell)
                                  : in.subject(id) == last.cell;
    const bool is_kept =
        is_listed ? !is_yield || is_edible(trace.number(last.content).value_or(0),
                                           trace.number(last.size).value_or(0))
                  : savers.contains(site) && trace.enclosing(id, SiteKind::round) == round;
    if (is_this_fish && is_kept) found.push_back({id, last.cell, is_listed});
  }
  return found;
}

}  // namespace babyshark
