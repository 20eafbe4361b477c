// A number that stands for "no route" or "no limit", and is too small for that.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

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
        return in.blame(
            Kind::time_capped, {trace.line(id), trace.line(in.setter(limit))},
            {in.values_seen(id), evidence("evidence.hunt-takes", in.hunt.right.seconds())});
      }
      const EventId constant = in.setter(limit);
      const std::string written =
          trace.site(constant).text.empty() ||
                  (!trace.is_constant(limit) && !trace.is(constant, SiteKind::arith))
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

}  // namespace babyshark
