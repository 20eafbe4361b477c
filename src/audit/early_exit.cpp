// Why a search ended, or ended a level, before it got to the fish that the rules choose.
#include "audit/checks.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

bool is_exit(const Trace& trace, EventId id) {
  return trace.is(id, SiteKind::jump, "break") ||
         (trace.is(id, SiteKind::leave) && trace.site(id).loop != 0);
}

/// The `break` or `return` that ends the loop which this event is in, before the search goes on.
EventId exit_after(const Inquiry& in, EventId id) {
  const Trace& trace = in.trace;
  const EventId round = trace.enclosing(id, SiteKind::round);
  return in.first_between(id, trace[round].end, [&](EventId each) {
    return is_exit(trace, each) && trace.enclosing(each, SiteKind::round) == round;
  });
}

/// `stop` is the exit, or the flag that leads to one, after the test `found` held for a fish.
MaybeCause blame_first_fish(const Inquiry& in, const TracedSearch& search, EventId stop,
                            EventId found) {
  const Cell expected = *in.divergence.expected();
  const bool is_reached =
      std::any_of(search.steps.begin(), search.steps.end(),
                  [&](const Step& step) { return step.to == expected && step.entered; });
  return in.blame(
      Kind::first_fish,
      {in.trace.line(stop), in.trace.line(found), in.trace.line(in.meal()->event)},
      {tell_loser(in, *in.meal()),
       evidence(is_reached ? "evidence.still-queued" : "evidence.not-yet-reached", expected)});
}

/// The eaten fish is the last cell that the search judged.
MaybeCause explain_stop_at_fish(const Inquiry& in, const TracedSearch& search, EventId found) {
  const Trace& trace = in.trace;
  const TracedMeal& meal = *in.meal();
  const EventId exit = exit_after(in, found);
  if (exit == 0 && !trace.is_within(meal.event, trace.enclosing(found, SiteKind::round)))
    return std::nullopt;
  if (MaybeCause cause = explain_ordered_frontier(in, search, found)) return cause;
  // With no exit, it may eat where it stands and go on with the same search.
  const TracedSearch* const next = &search + 1;
  if (exit == 0 && next != in.hunt.searches.data() + in.hunt.searches.size() &&
      next->start() != meal.cell) {
    return in.blame(
        Kind::no_new_search, {trace.line(meal.event), trace.line(found)},
        {tell_loser(in, meal),
         evidence("evidence.search-goes-on", trace.line(meal.event), meal.cell, next->start())});
  }
  return blame_first_fish(in, search, exit != 0 ? exit : found, found);
}

/// The write that set the flag which this test reads, if that was in the same round as `event`.
EventId flag_set_beside(const Inquiry& in, EventId test, EventId event) {
  const Trace& trace = in.trace;
  EventId read = trace.operand(test, 0);
  if (trace.is(read, SiteKind::compare) && trace.has_constant(read)) read = trace.operand(read, 0);
  const EventId write = trace[read].source;
  const bool is_flag =
      assigns(trace.site(write)) && trace.is(trace[write].source, SiteKind::constant);
  return is_flag && event != 0 && trace[write].scope == trace[event].scope ? write : 0;
}

/// The queue whose length this operand is, or 0.
int measured_by(const Trace& trace, EventId operand) {
  const bool asks = trace.is(operand, SiteKind::call) || trace.is(operand, SiteKind::load);
  const auto operands = trace.operands(operand);
  return asks && !operands.empty() && is_any_of(trace.site(operand).name, {"len", "length", "size"})
             ? trace.object(operands.back())
             : 0;
}

/// Whether the loop around this one counts its own rounds, as it does where each is a level.
bool counts_levels(const Trace& trace, int inner_loop) {
  return std::any_of(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
    return site.kind == SiteKind::arith && site.name == "+" && site.loop != 0 &&
           site.loop == trace.sites[inner_loop].loop && site.line != trace.sites[inner_loop].line &&
           site.operands.size() == 2 && trace.sites[site.operands[1]].name == "1";
  });
}

}  // namespace

MaybeCause check_levels(const Inquiry& in) {
  const Trace& trace = in.trace;
  std::map<EventId, EventId> first_length;  // By the run of the loop.
  for (EventId id = in.divergence.begin + 1; id < in.divergence.end; ++id) {
    const EventId round = trace[id].scope, length = trace.operand(id, 1);
    const int queue = trace.is(id, SiteKind::compare, "<") ? measured_by(trace, length) : 0;
    if (queue == 0 || !trace.is(round, SiteKind::round) || trace.line(id) != trace.line(round))
      continue;
    const EventId first = first_length.emplace(trace[round].source, length).first->second;
    if (trace[first].value == trace[length].value || !counts_levels(trace, trace[round].site))
      continue;
    const EventId take = in.first_between(first, id, [&](EventId each) {
      return trace.is(each, SiteKind::removal) && trace[each].container == queue;
    });
    if (take == 0) continue;
    return in.blame(Kind::level_size, {trace.line(id), trace.line(take)},
                    {evidence("evidence.length-changes", trace.line(id), in.value_of(first),
                              in.value_of(length))});
  }
  return std::nullopt;
}

MaybeCause explain_early_exit(const Inquiry& in, const TracedSearch& search) {
  const Trace& trace = in.trace;
  if (!in.divergence.expected()) return std::nullopt;
  const Cell expected = *in.divergence.expected();
  const TracedMeal* const meal = in.meal();
  const EventId found = meal != nullptr && meal->cell != expected ? in.food_test(meal->cell) : 0;
  const Step& last = search.steps.back();
  if (found != 0 && found >= last.begin && !is_in_callback(trace, found)) {
    if (MaybeCause cause = explain_stop_at_fish(in, search, found)) return cause;
  }

  const EventId inner = trace.enclosing(last.begin, SiteKind::round);
  const EventId outer = trace.enclosing(inner, SiteKind::round);
  const EventId exit = in.first_between(last.begin, in.divergence.end, [&](EventId id) {
    return is_exit(trace, id) && trace.site(id).function == trace.site(inner).function;
  });
  const bool is_in_search =
      exit != 0 && (trace.site(exit).loop == trace[outer].site || trace.is_within(exit, outer));
  // If it eats inside the search's own loop, the condition that guards the meal is to blame.
  if (!is_in_search && meal != nullptr && trace.site(meal->event).loop == trace[outer].site &&
      outer != 0) {
    const EventId when = in.decider(in.test_before(meal->event));
    return in.blame(Kind::search_cut_short, {trace.line(when), trace.line(meal->event)},
                    {in.values_seen(when), evidence("evidence.ended-before", expected)});
  }
  const bool is_unconditional =
      trace.sites[trace.site(exit).guard].line == trace.line(outer) || trace.site(exit).guard == 0;
  if (is_in_search && is_unconditional && trace.site(exit).loop == trace[outer].site) {
    return in.blame(Kind::search_cut_short, {trace.line(exit), trace.line(outer)},
                    {evidence("evidence.leaves-search", trace.line(exit), trace.line(outer)),
                     evidence("evidence.ended-before", expected)});
  }
  const EventId last_test = is_in_search
                                ? in.test_before(exit)
                                : in.last_between(last.end - 1, in.divergence.end, [&](EventId id) {
                                    return trace.is(id, SiteKind::test) &&
                                           trace[trace[id].scope].source == trace[outer].source &&
                                           trace.site(id).loop == trace[outer].site;
                                  });
  const EventId flag = flag_set_beside(in, last_test, found);
  if (flag != 0 && !is_in_search) return blame_first_fish(in, search, flag, found);
  const EventId test = in.decider(last_test);
  return in.blame(Kind::search_cut_short, {trace.line(test), is_in_search ? trace.line(exit) : 0},
                  {in.values_seen(test), evidence("evidence.ended-before", expected)},
                  is_in_search);
}

}  // namespace babyshark
