#include "blame/time.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// A distance is counted up by ones from a first value. If there are as many additions as moves,
/// they are right, and the first value is not.
std::vector<Lead> leads_to_count(const Inquiry& in, EventId count, int moves) {
  const Trace& trace = in.trace;
  int additions = 0;
  EventId first = count;
  for (; trace.is(trace.origin(first), SiteKind::arith, "+") &&
         trace.has_constant(trace.origin(first)) && trace.origin(first) > in.divergence.begin;
       ++additions) {
    const EventId sum = trace.origin(first);
    if (trace.number(trace.operand(sum, 0)) != 1 && trace.number(trace.operand(sum, 1)) != 1)
      return {statement_at(sum), wrong_value(count)};
    first = trace.operand(sum, trace.is(trace.operand(sum, 0), SiteKind::constant) ? 1 : 0);
  }
  if (additions != moves) return {wrong_value(count), wrong_value(first)};
  // Where 0 stands for "not reached", a grid counts from 1, and the clock must take that off.
  const auto is_unreached = [&](EventId id) {
    return trace.is(id, SiteKind::load) && trace.number(id) == 0 && in.cells.indexed(id) &&
           in.cells.indexed(id) != in.board.shark() &&
           in.cells.grid_of(id) == in.cells.grid_of(first);
  };
  const bool is_in_grid = in.cells.indexed(first).has_value();
  const int start =
      is_in_grid && in.first_between(in.divergence.begin, count, is_unreached) != 0 ? 1 : 0;
  if (trace.number(first) == start) return {};
  if (is_in_grid && !trace.is(trace[first].source, SiteKind::store) && !in.searches().empty())
    return {statement_at(last_put(trace, in.searches().back().steps[0].base)), wrong_value(first)};
  return trace.is_constant(first) ? std::vector{wrong_value(first)} : std::vector<Lead>();
}

/// The last print that the program has for its answer, or else the last thing that it did.
Breach no_output(const Inquiry& in) {
  const Trace& trace = in.trace;
  const EventId last = in.last_between(0, trace.size(), [&](EventId id) {
    return trace.site(id).name != "end" && !trace.is(id, SiteKind::constant);
  });
  return {Kind::no_output,
          evidence("evidence.ends-on", trace.line(last)),
          {statement_at(in.hunt.prints.empty() ? 0 : in.hunt.prints.back()), statement_at(last)}};
}

}  // namespace

Breach wrong_time(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  const int moves = in.divergence.distance_to(meal.cell).value_or(0);
  const std::int64_t time = in.divergence.moment.time;
  Breach breach = {Kind::wrong_time,
                   evidence("evidence.clock", trace.line(meal.clock), in.quoted(meal.clock),
                            in.value_of(meal.clock), meal.cell, moves, time + moves)};
  const EventId sum = trace.origin(meal.clock);
  const bool adds = trace.is(sum, SiteKind::arith, "+") &&
                    trace[trace.operand(sum, 0)].place == trace[meal.clock].place;
  const EventId trip = adds ? trace.operand(sum, 1) : meal.clock;
  if (trace.number(trip) != moves && trace.line(trace.origin(trip)) != trace.line(meal.clock)) {
    breach.leads = leads_to_count(in, trip, moves);
  } else if (trace.is(trip, SiteKind::arith, "-") &&
             trace.number(trace.operand(trip, 0)) == moves) {
    breach.leads = leads_to_count(in, trace.operand(trip, 0), moves);
  }
  breach.leads.insert(breach.leads.begin() + (breach.leads.empty() ? 0 : 1),
                      statement_at(meal.clock));
  breach.leads.push_back(wrong_value(trip));
  return breach;
}

MaybeBreach check_output(const Inquiry& in) {
  const Trace& trace = in.trace;
  const TracedHunt& hunt = in.hunt;
  const std::int64_t right = hunt.right.seconds();
  if (hunt.run.printed_nothing) return no_output(in);
  if (hunt.prints.empty()) return std::nullopt;
  if (trace.number(hunt.answer) == right || hunt.answer == 0) {
    const auto is_extra = [&](EventId print) {
      const std::span<const EventId> given = trace.operands(print);
      // A trace has ? for each space and line end. Hangul looks the same, but takes three.
      const auto is_space = [&](EventId id) {
        const Value value = trace[id].value;
        return value.type == Value::Type::text && is_any_of(trace.texts[value.id], {"", "?", "??"});
      };
      const bool is_blank =
          given.empty() ||
          (is_space(given.back()) && std::none_of(given.begin(), given.end(), [&](EventId id) {
             return trace.number(id).has_value();
           }));
      return print != hunt.answer_print && !is_blank;
    };
    const auto extra = std::find_if(hunt.prints.begin(), hunt.prints.end(), is_extra);
    if (hunt.answer != 0 && extra != hunt.prints.end())
      return Breach{Kind::extra_output, {}, {statement_at(*extra)}};
    return Breach{Kind::wrong_output,
                  {},
                  {statement_at(hunt.answer_print), statement_at(hunt.prints.back())}};
  }
  const Note prints =
      evidence("evidence.prints", trace.line(hunt.answer_print), in.value_of(hunt.answer), right);
  if (!hunt.meals.empty() && trace.number(hunt.meals.back().clock) == right &&
      hunt.clock_writes.size() == hunt.meals.size())
    return Breach{
        Kind::wrong_output, prints, {statement_at(hunt.answer_print), wrong_value(hunt.answer)}};
  const EventId first_meal = hunt.meals.empty() ? 0 : hunt.meals[0].event;
  const EventId made = in.setter(hunt.answer);
  if (trace.number(hunt.answer) == 0 && !trace.is(made, SiteKind::arith))
    return Breach{
        Kind::wrong_time,
        prints,
        {unchanged(hunt.answer, trace.is_constant(hunt.answer) ? trace.line_end(made) : 0),
         statement_at(first_meal), statement_at(hunt.answer_print)}};
  return Breach{
      Kind::wrong_time, prints, {wrong_value(hunt.answer), statement_at(hunt.answer_print)}};
}

Breach with_straight_line(const Inquiry& in, Breach breach) {
  using enum Cause::Kind;
  const Trace& trace = in.trace;
  const std::set<Kind> of_distance = {wrong_order,  wrong_time,  unreached_fish,
                                      refuses_cell, stops_early, depth_first};
  if (!of_distance.contains(breach.kind)) return breach;
  const auto is_abs = [&](EventId id) {
    return trace.is(trace.origin(id), SiteKind::call) &&
           trace.site(trace.origin(id)).name.ends_with("abs");
  };
  const EventId sum = in.first_between(0, trace.size(), [&](EventId id) {
    const EventId left = trace.operand(id, 0);
    // It may be added to the time at once, as in `time + abs(rows) + abs(cols)`.
    return trace.is(id, SiteKind::arith, "+") && is_abs(trace.operand(id, 1)) &&
           (is_abs(left) || is_abs(trace.operand(trace.origin(left), 1)));
  });
  if (sum == 0) return breach;
  // A helper that does nothing else is right to, so it is the call that is wrong.
  const bool is_helper = trace.is(sum + 1, SiteKind::leave) && trace.site(sum).loop == 0 &&
                         !is_in_callback(trace, sum);
  const EventId call = is_helper ? trace[trace.enclosing(sum, SiteKind::enter)].source : 0;
  breach.kind = straight_line;
  breach.leads.insert(breach.leads.begin(), {statement_at(call), statement_at(sum)});
  return breach;
}

}  // namespace babyshark
