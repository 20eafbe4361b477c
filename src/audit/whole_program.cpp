// Checks that hold of the whole program, and not of one run.
#include "audit/checks.h"

namespace babyshark {

MaybeCause check_input(std::span<const TracedHunt> hunts) {
  const auto is_like_first = [&](const TracedHunt& hunt) {
    return !hunt.cells.has_input() && hunt.run.trace.size() == hunts[0].run.trace.size() &&
           hunt.run.outcome == hunts[0].run.outcome;
  };
  const Trace& trace = hunts[0].run.trace;
  if (hunts.size() < 3 || !std::all_of(hunts.begin(), hunts.end(), is_like_first) ||
      hunts[0].run.outcome.kind == Outcome::Kind::crash)
    return std::nullopt;
  // Where a 9 is first compared, it comes from the board that is written into the program.
  for (EventId id = 1; id < trace.size(); ++id) {
    if (!trace.is(id, SiteKind::compare) || trace.number(trace.operand(id, 0)) != 9 ||
        trace.number(trace.operand(id, 1)) != 9)
      continue;
    EventId from =
        trace.origin(trace.operand(id, trace.is(trace.operand(id, 0), SiteKind::constant) ? 1 : 0));
    // Through whatever split the text, to the text.
    for (int hops = 0; hops < 12 && !trace.is(from, SiteKind::constant); ++hops) {
      if (trace.is(from, SiteKind::part)) {
        while (from + 1 < trace.size() && trace.is(from, SiteKind::part)) ++from;
      }
      const auto operands = trace.operands(from);
      const auto data = std::find_if(operands.begin(), operands.end(), [&](EventId each) {
        return trace[each].source != 0 || trace.is(each, SiteKind::call);
      });
      if (data == operands.end()) break;
      from = trace.origin(*data);
    }
    return Inquiry::blame(Cause::Kind::ignores_input, {trace.line(from), trace.line(id)},
                          {evidence("evidence.same-run", hunts.size()),
                           evidence("evidence.nine-from", trace.line(id), trace.line(from))});
  }
  return std::nullopt;
}

MaybeCause check_size_is_used(std::span<const TracedHunt> hunts, const TracedHunt& own) {
  bool compares_cells = false;
  for (const TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    if (!hunt.cells.has_input() || trace.number(hunt.answer).value_or(0) == 0) continue;
    for (EventId id = hunt.cells.last_input(); id < trace.size(); ++id) {
      if (!trace.is(id, SiteKind::compare)) continue;
      const EventId left = trace.operand(id, 0), right = trace.operand(id, 1);
      if (!hunt.cells.content(left) && !hunt.cells.content(right)) continue;
      if (!trace.is(left, SiteKind::constant) && !trace.is(right, SiteKind::constant))
        return std::nullopt;
      compares_cells = true;
    }
  }
  const Trace& trace = own.run.trace;
  if (!compares_cells || own.searches.empty()) return std::nullopt;
  return Inquiry::blame(Cause::Kind::no_size_test, {trace.line(trace.origin(own.answer))},
                        {evidence("evidence.no-size-test", hunts.size())});
}

}  // namespace babyshark
