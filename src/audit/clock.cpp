// Why the time is wrong, after a meal that was right.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// A value as the additions that made it, outermost first, and what they started from.
struct Sum {
  struct Link {
    EventId arith, addend;
  };
  std::vector<Link> links;
  EventId root = 0;
  EventId trip = 0;  // What was added to the old time.
  bool has_old_clock = false;
};

Sum take_apart(const Inquiry& in, EventId clock, EventId old_clock) {
  const Trace& trace = in.trace;
  const auto is_old_clock = [&](EventId id) {
    return old_clock != 0 ? trace.origin(id) == trace.origin(old_clock)
                          : trace[id].place == trace[clock].place &&
                                !trace.is(trace.origin(id), SiteKind::arith);
  };
  Sum sum = {.root = clock};
  for (;;) {
    const EventId arith = trace.origin(sum.root);
    if (is_old_clock(sum.root) && old_clock != 0) return sum.has_old_clock = true, sum;
    if (!trace.is(arith, SiteKind::arith, "+") && !trace.is(arith, SiteKind::arith, "-"))
      return sum;
    EventId left = trace.operand(arith, 0), right = trace.operand(arith, 1);
    if (!sum.has_old_clock && (is_old_clock(left) || is_old_clock(right)) &&
        trace.line(arith) == trace.line(clock)) {
      sum.has_old_clock = true;
      sum.root = sum.trip = is_old_clock(left) ? right : left;
      continue;
    }
    if (trace.is(left, SiteKind::constant) && trace.site(arith).name == "+") std::swap(left, right);
    if (!trace.is_constant(right)) return sum;
    sum.links.push_back({arith, right});
    sum.root = left;
  }
}

bool is_in_step(const Inquiry& in, EventId id) {
  return std::any_of(in.searches().begin(), in.searches().end(), [&](const TracedSearch& search) {
    const Step* const step = step_around(search.steps, id);
    return step != nullptr && step->entered;
  });
}

/// Where a step hands this value on to the cell that it enters, as it was before the step.
EventId put_without_adding(const Inquiry& in, EventId distance) {
  const Trace& trace = in.trace;
  if (!trace.is_constant(distance)) return 0;
  for (const EventId id : trace.route(distance)) {
    if (is_put(trace, id) && is_in_step(in, id) && trace.line(trace.origin(id)) != trace.line(id))
      return id;
  }
  return 0;
}

}  // namespace

MaybeCause explain_clock(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  const int meals = in.divergence.meals;
  const EventId old_clock = meals > 0 ? in.hunt.meals[meals - 1].clock : 0;
  const int trip = in.divergence.distance_to(meal.cell).value_or(0);
  const std::int64_t time = in.divergence.moment.time;
  const int line = trace.line(meal.clock);
  const Note symptom = evidence("evidence.clock", line, in.quoted(meal.clock),
                                in.value_of(meal.clock), meal.cell, trip, time + trip);
  const Sum sum = take_apart(in, meal.clock, old_clock);
  if (const EventId before = trace.operand(trace.origin(meal.clock), 0);
      meals == 0 && sum.has_old_clock && trace[before].place == trace[meal.clock].place &&
      trace.number(before) != 0) {
    const int start = trace.line(trace.origin(before));
    return in.blame(Kind::wrong_time, {start, line},
                    {evidence("evidence.count-starts-at", start, in.value_of(before)), symptom});
  }

  if (MaybeCause cause = check_straight_trip(in, meal, sum.root)) return cause;
  if (MaybeCause cause = check_route(in, meal.cell)) return cause;
  if (trace.is(trace.origin(meal.clock), SiteKind::arith, "-") &&
      trace.number(meal.clock) == time - trip)
    return in.blame(Kind::wrong_time, {line}, {symptom});
  if (const EventId put = put_without_adding(in, sum.root)) {
    return in.blame(Kind::miscounted_distance, {trace.line(put), line},
                    {evidence("evidence.not-added", trace.line(put)), symptom});
  }
  if (!sum.has_old_clock && meals > 0 && trace.number(meal.clock) == trip)
    return in.blame(Kind::clock_overwritten, {line},
                    {symptom, evidence("evidence.clock-before", time)});

  // Additions within the search count its moves. Those after it adjust the count.
  const EventId search_end = in.searches().empty() ? 0 : in.searches().back().end();
  const auto counting =
      std::find_if(sum.links.begin(), sum.links.end(), [&](const Sum::Link& link) {
        return (trace.site(link.arith).name == "+" || is_in_step(in, link.arith)) &&
               link.arith < search_end &&
               (trace.line(link.arith) != line || &link != sum.links.data() ||
                sum.links.size() == 1 || trace[link.arith].site == trace[sum.links[1].arith].site);
      });
  if (counting == sum.links.end()) {
    const EventId setter = in.setter(sum.root);
    const bool is_adjusted = !sum.links.empty() && trace.number(sum.root) == trip;
    const bool is_own =
        is_adjusted || trace.is(sum.root, SiteKind::constant) || trace.line(setter) == 0;
    return in.blame(Kind::wrong_time,
                    {is_adjusted ? trace.line(sum.links[0].arith)
                     : is_own    ? line
                                 : trace.line(setter),
                     line},
                    {is_own ? Note{}
                            : evidence("evidence.set-on", in.quoted(sum.root),
                                       in.value_of(sum.root), trace.line(setter)),
                     symptom},
                    is_own);
  }
  const int counted =
      trace.number(counting->arith).value_or(0) - trace.number(sum.root).value_or(0);
  if (counted != trip) {
    const auto old = std::find_if(counting, sum.links.end(), [&](const Sum::Link& link) {
      return link.arith < in.divergence.begin;
    });
    if (old != sum.links.end() && sum.has_old_clock &&
        trace.number(counting->arith).value_or(0) - trace.number(old->arith).value_or(0) == trip)
      return blame_stale_count(in, old->arith, meal.clock, symptom);
    if (MaybeCause cause = check_trip_source(in, sum.trip, meal.clock, symptom)) return cause;
    const auto odd = std::find_if(counting, sum.links.end(), [&](const Sum::Link& link) {
      return trace.number(link.addend) != 1;
    });
    const EventId blamed = (odd != sum.links.end() ? odd : counting)->arith;
    return in.blame(
        Kind::miscounted_distance, {trace.line(blamed), line},
        {odd != sum.links.end()
             ? evidence("evidence.adds", trace.line(blamed), in.value_of(odd->addend))
             : evidence("evidence.counts", trace.line(blamed), counted, meal.cell, trip),
         symptom});
  }
  const bool starts_wrong = counting == sum.links.begin() && trace.number(sum.root) != 0 &&
                            trace.origin(sum.root) != trace.origin(old_clock);
  if (starts_wrong) {
    const int start = trace.line(in.setter(sum.root));
    // A grid of marks may well count from 1, and then it is the clock that must take 1 off.
    const bool is_in_grid = trace.is(sum.root, SiteKind::load) && in.cells.indexed(sum.root);
    return in.blame(Kind::wrong_time, {is_in_grid ? line : start, is_in_grid ? start : line},
                    {evidence("evidence.count-starts-at", start, in.value_of(sum.root)), symptom});
  }
  if (counting == sum.links.begin())
    return in.blame(sum.has_old_clock ? Kind::wrong_time : Kind::clock_overwritten, {line},
                    {symptom});
  return in.blame(Kind::wrong_time, {trace.line(sum.links[0].arith), line},
                  {evidence("evidence.adjusts", trace.line(sum.links[0].arith),
                            in.value_of(sum.links[0].arith), in.value_of(counting->arith)),
                   symptom});
}

MaybeCause check_trip_source(const Inquiry& in, EventId trip, EventId sum, const Note& symptom) {
  const Trace& trace = in.trace;
  const EventId put = last_put(trace, {trip, trip});
  for (const TracedSearch& search : in.hunt.searches) {
    const Step* const step = step_around(search.steps, put);
    if (step == nullptr) continue;
    const auto meal = std::find_if(in.hunt.meals.begin(), in.hunt.meals.end(),
                                   [&](const TracedMeal& each) { return each.event > put; });
    if (meal == in.hunt.meals.end()) break;
    if (meal->cell != step->to) {
      return in.blame(
          Kind::other_distance, {trace.line(sum), trace.line(put)},
          {evidence("evidence.distance-of", in.value_of(trip), trace.line(put), step->to),
           symptom});
    }
    const bool is_again = in.first_between(search.begin(), step->begin, [&](EventId id) {
      return trace[id].site == trace[put].site && step_around(search.steps, id) != nullptr &&
             step_around(search.steps, id)->to == step->to;
    }) != 0;
    if (!is_again) break;
    // Of a list, it took the wrong entry. In a grid, it wrote over the right one.
    EventId take = put;
    for (const EventId id : trace.route(trip)) {
      if (id >= trace.line_end(put) && trace.is(put, SiteKind::push) &&
          trace[id].container == trace[put].container && !is_in_callback(trace, id) &&
          !in.roles.frontier.contains(trace[put].site))
        take = id;
    }
    return in.blame(
        Kind::other_distance, {trace.line(take), trace.line(put), trace.line(sum)},
        {evidence("evidence.distance-again", in.value_of(trip), trace.line(put), step->to),
         symptom});
  }
  return std::nullopt;
}

MaybeCause check_extra_time(const Inquiry& in) {
  const Trace& trace = in.trace;
  const std::vector<EventId>& writes = in.hunt.clock_writes;
  if (!in.hunt.has_meals || writes.size() <= in.hunt.meals.size() ||
      trace.origin(in.hunt.answer) != trace.origin(writes.back()))
    return std::nullopt;
  const EventId last = writes.back();
  if (writes.size() == in.hunt.meals.size() + 1 && last > in.divergence.begin) {
    return in.blame(Kind::wrong_time, {trace.line(last)},
                    {evidence("evidence.time-after-last-meal", trace.line(last), in.quoted(last),
                              in.value_of(last), in.divergence.moment.time)});
  }
  // The line that runs most often counts something other than trips.
  std::map<int, int> runs;
  for (const EventId write : writes) ++runs[trace.line(write)];
  const auto most = std::max_element(
      runs.begin(), runs.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
  return in.blame(Kind::wrong_time, {most->first},
                  {evidence("evidence.clock-runs", most->first, in.quoted(last), most->second,
                            in.hunt.meals.size())});
}

}  // namespace babyshark
