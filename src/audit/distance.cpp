// The numbers that stand for a distance, for "no route", and for the time.
#include "audit/inquiry.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

bool is_constant(const Trace& trace, EventId id) {
  return trace.is(trace.origin(id), SiteKind::constant);
}

/// The sum of two absolute differences that this value is, or 0.
EventId straight_line_behind(const Trace& trace, EventId id, int depth = 3) {
  const EventId sum = trace.origin(id);
  if (!trace.is(sum, SiteKind::arith, "+") || depth == 0) return 0;
  const auto is_abs = [&](EventId each) {
    return trace.is(trace.origin(each), SiteKind::call) &&
           trace.site(trace.origin(each)).name.ends_with("abs");
  };
  if (is_abs(trace.operand(sum, 1)) &&
      (is_abs(trace.operand(sum, 0)) ||
       is_abs(trace.operand(trace.origin(trace.operand(sum, 0)), 1))))
    return sum;
  const EventId right = straight_line_behind(trace, trace.operand(sum, 1), depth - 1);
  return right;
}

/// The call that handed this value back, if a helper does nothing but compute it. Otherwise itself.
EventId call_of_helper(const Trace& trace, EventId id) {
  const bool is_returned = id + 1 < trace.size() && trace.is(id + 1, SiteKind::leave) &&
                           trace.site(id).loop == 0 && trace.site(id).guard == 0;
  const EventId call = trace[trace.enclosing(id, SiteKind::enter)].source;
  return is_returned && call != 0 &&
                 trace.site(call).name == trace.site(trace.enclosing(id, SiteKind::enter)).name
             ? call
             : id;
}

/// Whether the value is made of constants and N alone.
bool is_fixed(const Inquiry& in, EventId id, int depth = 3) {
  const Trace& trace = in.trace;
  const EventId origin = in.setter(id);
  if (trace.is(origin, SiteKind::constant)) return true;
  if (!trace.is(origin, SiteKind::arith))
    return origin < in.cells.last_input() && !in.cells.content(id);
  const auto operands = trace.operands(origin);
  const bool counts = origin + 1 < trace.size() && trace[origin + 1].place != 0 &&
                      trace[origin + 1].place == trace[operands[0]].place;
  return depth > 0 && !counts && std::all_of(operands.begin(), operands.end(), [&](EventId each) {
           return is_fixed(in, each, depth - 1);
         });
}

/// As `i` is in `for (...; i < 100; i++)`.
bool is_loop_counter(const Trace& trace, EventId id, EventId compare) {
  const EventId sum = trace.origin(id);
  return trace[sum + 1].place == trace[id].place && trace.line(sum) == trace.line(compare);
}

/// Another line on which the same number is written, or 0.
int other_line_with(const Trace& trace, EventId constant, int shown) {
  const auto other = std::find_if(trace.sites.rbegin(), trace.sites.rend(), [&](const Site& site) {
    return site.kind == SiteKind::constant && site.name == trace.site(constant).name &&
           site.line != shown && site.line != trace.line(constant);
  });
  return other != trace.sites.rend() ? other->line : 0;
}

/// A value as the additions that made it, outermost first, and what they started from.
struct Sum {
  struct Link {
    EventId arith, addend;
  };
  std::vector<Link> links;
  EventId root = 0;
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
      sum.root = is_old_clock(left) ? right : left;
      continue;
    }
    if (trace.is(left, SiteKind::constant) && trace.site(arith).name == "+") std::swap(left, right);
    if (!is_constant(trace, right)) return sum;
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
  if (!is_constant(trace, distance)) return 0;
  for (const EventId id : trace.route(distance)) {
    if (is_put(trace, id) && is_in_step(in, id) && trace.line(trace.origin(id)) != trace.line(id))
      return id;
  }
  return 0;
}

}  // namespace

MaybeCause check_infinity(const Inquiry& in) {
  constexpr int smallest_infinity = 7;  // Anything less may be a size, or the number of directions.
  const Trace& trace = in.trace;
  if (!in.divergence.expected()) return std::nullopt;
  const int trip = in.divergence.survey.food[0].distance;
  const std::int64_t time = in.divergence.moment.time;
  // The last comparison with it is the one that lost the fish.
  for (EventId id = in.divergence.end - 1; id > in.divergence.begin; --id) {
    if (!trace.is(id, SiteKind::compare) && trace[id].action != Action::pick) continue;
    const std::span<const EventId> operands =
        trace.operands(id).last(std::min(2, trace[id].operand_count));
    for (std::size_t side = 0; side < 2 && operands.size() == 2; ++side) {
      const EventId limit = operands[side], distance = operands[1 - side];
      const int bound = trace.number(limit).value_or(0), value = trace.number(distance).value_or(0);
      const bool is_this_trip = value <= trip + 1 || (value >= time && value <= time + trip + 1);
      const bool is_index = bound <= in.board.size() + 2;
      if (bound < smallest_infinity || is_index || value < bound || !is_this_trip ||
          !is_fixed(in, limit) || !trace.is(trace.origin(distance), SiteKind::arith) ||
          is_fixed(in, distance) || is_loop_counter(trace, distance, id))
        continue;
      const EventId clock =
          in.divergence.meals > 0 ? in.hunt.meals[in.divergence.meals - 1].clock : 0;
      if (value > trip + 1 || (clock != 0 && trace.origin(distance) == trace.origin(clock))) {
        return in.blame(Kind::time_capped, {trace.line(id), trace.line(in.setter(limit))},
                        {in.values_seen(id), evidence("evidence.hunt-takes",
                                                      record_hunt(in.hunt.run.board).seconds())});
      }
      const EventId constant = in.setter(limit);
      const std::string written =
          trace.site(constant).text.empty() ||
                  (!is_constant(trace, limit) && !trace.is(constant, SiteKind::arith))
              ? as_text(bound)
              : trace.site(constant).text;
      return in.blame(
          Kind::small_infinity,
          {trace.line(constant), trace.line(id), other_line_with(trace, constant, trace.line(id))},
          {trace.line(constant) != trace.line(id) && !trace.is(limit, SiteKind::constant)
               ? evidence("evidence.set-on", in.quoted(limit), bound, trace.line(constant))
               : Note{},
           evidence("evidence.infinity", "`" + written + "`", trace.line(id), value),
           evidence("evidence.true-trip", *in.divergence.expected(), trip)});
    }
  }
  return std::nullopt;
}

MaybeCause check_straight_line(const Inquiry& in) {
  const Trace& trace = in.trace;
  const TracedMeal* const meal = in.meal();
  std::vector<Cell> rivals;
  if (meal != nullptr) rivals.push_back(meal->cell);
  if (in.divergence.expected()) rivals.push_back(*in.divergence.expected());
  for (const Cell cell : rivals) {
    const int straight = straight_distance(in.board.shark(), cell);
    const std::optional<int> moves = in.divergence.distance_to(cell);
    if (moves == straight) continue;
    const EventId sum = in.first_between(in.divergence.begin, in.divergence.end, [&](EventId id) {
      return trace.number(id) == straight && straight_line_behind(trace, id, 1) == id;
    });
    if (sum == 0) continue;
    const int shown = trace.line(sum);
    return in.blame(Kind::straight_line,
                    {trace.line(call_of_helper(trace, sum)), shown,
                     meal != nullptr ? trace.line(meal->event) : 0},
                    {moves ? evidence("evidence.straight", shown, straight, cell, *moves)
                           : evidence("evidence.straight-sealed", shown, straight, cell),
                     rivals.size() == 2 && moves ? tell_loser(in, *meal) : Note{}});
  }
  return std::nullopt;
}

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

  if (const EventId straight = std::max(straight_line_behind(trace, sum.root, 1),
                                        straight_line_behind(trace, meal.clock, 1))) {
    return in.blame(Kind::straight_line,
                    {trace.line(call_of_helper(trace, straight)), trace.line(straight), line},
                    {evidence("evidence.straight", trace.line(straight),
                              straight_distance(in.board.shark(), meal.cell), meal.cell, trip)});
  }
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
