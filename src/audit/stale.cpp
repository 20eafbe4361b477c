// A variable that each search should set anew, and that still has its value from the one before.
#include "audit/checks.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// Where the variable of this write was first given a value.
EventId first_write_to(const Inquiry& in, EventId write) {
  return in.first_between(0, write, [&](EventId id) {
    return assigns(in.trace.site(id)) && in.trace[id].place == in.trace[write].place;
  });
}

/// Where another variable that is saved together with this one was set back since the meal.
EventId reset_beside(const Inquiry& in, EventId write, EventId until) {
  const Trace& trace = in.trace;
  const auto is_saved_with_it = [&](const std::string& text) {
    return std::any_of(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
      return assigns(site) && site.guard == trace.site(write).guard &&
             site.function == trace.site(write).function && site.text == text;
    });
  };
  return in.first_between(in.divergence.begin, until, [&](EventId id) {
    return assigns(trace.site(id)) && trace.is_constant(id) &&
           trace[id].site != trace[write].site && trace.is(trace[id].source, SiteKind::constant) &&
           is_saved_with_it(trace.site(id).text);
  });
}

}  // namespace

MaybeCause check_stale_best(const Inquiry& in, EventId compare) {
  const Trace& trace = in.trace;
  if (!trace.is(compare, SiteKind::compare) || in.content_in(compare) != 0) return std::nullopt;
  for (const EventId best : trace.operands(compare)) {
    const EventId write = trace[best].source;
    const Site& site = trace.site(write);
    if (!assigns(site) || write > in.divergence.begin || in.cells.indexed(best) ||
        (site.guard == 0 && site.loop != 0) || site.function != trace.site(compare).function ||
        site.loop != trace.site(compare).loop || trace.is_constant(write) ||
        trace.is_within(in.divergence.begin, trace[write].scope))
      continue;
    const int reset = trace.line(reset_beside(in, write, compare));
    const int first = trace.line(first_write_to(in, write));
    return in.blame(Kind::not_reset,
                    {reset != 0   ? reset
                     : first != 0 ? first
                                  : trace.line(compare),
                     trace.line(compare), site.line},
                    {evidence("evidence.left-from-search", trace.line(compare), in.quoted(best),
                              in.value_of(best), site.line)});
  }
  return std::nullopt;
}

MaybeCause check_stale_bests(const Inquiry& in) {
  const Trace& trace = in.trace;
  if (in.divergence.meals == 0) return std::nullopt;
  const auto is_of_last_meal = [&](EventId operand) {
    const EventId write = trace[operand].source;
    return assigns(trace.site(write)) && write < in.divergence.begin &&
           write > in.cells.input_end() &&
           trace.origin(write) != trace.origin(in.hunt.meals[in.divergence.meals - 1].at.row) &&
           trace.origin(write) != trace.origin(in.hunt.meals[in.divergence.meals - 1].at.col) &&
           trace.site(write).function == trace.site(operand).function &&
           in.subject(write) == in.board.shark();
  };
  for (EventId id = in.divergence.begin + 1; id < in.divergence.end; ++id) {
    const std::string& relation = trace.site(id).name;
    if (!trace.is(id, SiteKind::compare) || !is_any_of(relation, {"<", "<=", ">", ">="}) ||
        (!is_of_last_meal(trace.operand(id, 0)) && !is_of_last_meal(trace.operand(id, 1))) ||
        in.subject(id) != in.divergence.expected())
      continue;
    return check_stale_best(in, id);
  }
  return std::nullopt;
}

MaybeCause blame_stale_count(const Inquiry& in, EventId count, EventId clock, const Note& symptom) {
  const Trace& trace = in.trace;
  // With a loop for each search, the counter's first write belongs before that loop. Otherwise the
  // count is set back at the meal.
  const EventId write = count + 1;
  const bool is_counter =
      trace[write].place != 0 && trace[write].place == trace[trace.operand(count, 0)].place;
  const EventId first = is_counter ? first_write_to(in, write) : 0;
  const bool is_near = first != 0 && trace.site(count).loop != trace.site(clock).loop &&
                       trace.site(first).function == trace.site(count).function;
  return in.blame(Kind::trip_not_reset,
                  {trace.line(is_near ? first : clock), trace.line(count), trace.line(clock)},
                  {evidence("evidence.counts-on", trace.line(count), in.value_of(count)), symptom});
}

}  // namespace babyshark
