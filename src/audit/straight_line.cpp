// A distance that is taken from the rows and the columns alone, with no search.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The sum of two absolute differences that this value is, or 0.
EventId straight_line_behind(const Trace& trace, EventId id) {
  const EventId sum = trace.origin(id);
  if (!trace.is(sum, SiteKind::arith, "+")) return 0;
  const auto is_abs = [&](EventId each) {
    return trace.is(trace.origin(each), SiteKind::call) &&
           trace.site(trace.origin(each)).name.ends_with("abs");
  };
  const EventId left = trace.operand(sum, 0), right = trace.operand(sum, 1);
  return is_abs(right) && (is_abs(left) || is_abs(trace.operand(trace.origin(left), 1))) ? sum : 0;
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

}  // namespace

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
      return trace.number(id) == straight && straight_line_behind(trace, id) == id;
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

MaybeCause check_straight_trip(const Inquiry& in, const TracedMeal& meal, EventId trip) {
  const Trace& trace = in.trace;
  const EventId sum =
      std::max(straight_line_behind(trace, trip), straight_line_behind(trace, meal.clock));
  return in.blame(Kind::straight_line,
                  {trace.line(call_of_helper(trace, sum)), trace.line(sum), trace.line(meal.clock)},
                  {evidence("evidence.straight", trace.line(sum),
                            straight_distance(in.board.shark(), meal.cell), meal.cell,
                            in.divergence.distance_to(meal.cell).value_or(0))});
}

}  // namespace babyshark
