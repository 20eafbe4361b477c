// Why the first search does not start at the 9.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

bool compares_with_nine(const Inquiry& in, EventId id) {
  const Trace& trace = in.trace;
  if (!trace.is(id, SiteKind::compare)) return false;
  const auto is_nine = [&](int side) {
    const EventId operand = trace.operand(id, side);
    return trace.number(operand) == shark_digit &&
           trace.is(trace.origin(operand), SiteKind::constant);
  };
  return is_nine(0) || is_nine(1);
}

/// The first test of the shark's own cell against 9, before that event.
EventId test_of_shark(const Inquiry& in, EventId until) {
  return in.first_between(0, until, [&](EventId id) {
    return compares_with_nine(in, id) && in.cells.content(in.content_in(id)) == in.board.shark();
  });
}

}  // namespace

EventId first_assignment(const Inquiry& in, EventId coordinate, EventId since) {
  const Trace& trace = in.trace;
  EventId first = 0;
  for (const EventId id : trace.route(coordinate)) {
    const SiteKind kind = trace.site(id).kind;
    const bool is_own_arithmetic =
        trace[id].source == trace.origin(id) && trace.site(id).loop == 0 && since == 0;
    if (id > since &&
        (kind == SiteKind::write || kind == SiteKind::store || trace.is(id, SiteKind::push)) &&
        !is_loop_variable(trace, id) && !is_in_constructor(trace, id) &&
        !(is_own_arithmetic && trace.is(trace.origin(id), SiteKind::arith)))
      first = id;
  }
  return first;
}

MaybeCause check_nine_is_number(const Inquiry& in) {
  const Trace& trace = in.trace;
  const EventId test = test_of_shark(in, trace.size());
  const auto is_text = [&](int side) {
    return trace[trace.operand(test, side)].value.type == Value::Type::text;
  };
  if (in.divergence.meals > 0 || is_text(0) == is_text(1) || trace.site(test).name != "==" ||
      trace.number(test) != 0)
    return std::nullopt;
  return in.blame(Kind::start_not_found, {trace.line(test)},
                  {evidence("evidence.nine-is-text", trace.line(test), in.board.shark())});
}

MaybeCause explain_start(const Inquiry& in, const TracedSearch& search) {
  const Trace& trace = in.trace;
  const Cell shark = in.board.shark();
  const Coordinates base = search.steps[0].base;
  const Note symptom = evidence("evidence.starts-at", search.start(), shark);
  if (MaybeCause cause = check_nine_is_number(in)) {
    cause->evidence.push_back(symptom);
    return cause;
  }
  const EventId any_test =
      in.first_between(0, search.begin(), [&](EventId id) { return compares_with_nine(in, id); });
  const EventId on_shark = test_of_shark(in, search.begin());
  if (any_test != 0 && on_shark == 0 && in.subject(any_test)) {
    // The loop that leaves the shark's cell out is the one over columns, if its row was tested.
    const bool row_was_tested = in.first_between(0, search.begin(), [&](EventId id) {
      return compares_with_nine(in, id) && in.subject(id) && in.subject(id)->row == shark.row;
    }) != 0;
    const EventId inner = trace.enclosing(any_test, SiteKind::round);
    const EventId outer = trace.enclosing(inner, SiteKind::round);
    return in.blame(
        Kind::start_not_found,
        {trace.line(row_was_tested || outer == 0 ? inner : outer), trace.line(any_test)},
        {evidence("evidence.nine-not-tested", trace.line(any_test), shark), symptom});
  }

  const EventId wrong = search.start().row != shark.row ? base.row : base.col;
  const EventId write = first_assignment(in, wrong, std::max(on_shark, 0));
  const EventId test = write != 0 ? in.decider(in.test_before(write)) : 0;
  const bool is_guarded =
      trace.site(write).guard != 0 && in.subject(test) && in.subject(test) != shark &&
      (in.cells.content(trace.operand(test, 0)) || in.cells.content(trace.operand(test, 1)));
  if (is_guarded && on_shark == 0) {
    return in.blame(Kind::wrong_start, {trace.line(test), trace.line(write)},
                    {in.values_seen(test),
                     evidence("evidence.then-sets", trace.line(write), in.quoted(write)), symptom});
  }
  const EventId initial =
      trace.is(trace.origin(wrong), SiteKind::constant) ? first_assignment(in, wrong, 0) : 0;
  if (const EventId unmet = on_shark == 0 && initial != 0
                                ? in.decider(test_over_unmade_write(in, initial, search.begin()))
                                : 0) {
    return in.blame(Kind::start_not_found, {trace.line(unmet), trace.line(initial)},
                    {symptom, evidence("evidence.set-on", in.quoted(initial), in.value_of(initial),
                                       trace.line(initial))});
  }
  // The place was never set, or what was set did not get as far as the search.
  const SiteKind made = trace[trace.origin(wrong)].kind;
  const bool is_default = made == SiteKind::constant || made == SiteKind::part ||
                          made == SiteKind::load || made == SiteKind::read;
  if (write == 0 || is_default) {
    const EventId found = in.first_between(
        on_shark, on_shark != 0 ? search.begin() : 0,
        [&](EventId id) { return trace.is(id, SiteKind::write) || trace.is(id, SiteKind::store); });
    const int set_on = trace.line(in.setter(wrong));
    return in.blame(
        Kind::wrong_start, {found != 0 ? trace.line(found) : set_on, set_on},
        {symptom, evidence("evidence.set-on", in.quoted(wrong), in.value_of(wrong), set_on)},
        found != 0);
  }
  // A swap or a stale loop counter shows at the last write that is on no line with the test for 9.
  return in.blame(Kind::wrong_start, {trace.line(write), trace.line(on_shark)},
                  {symptom, evidence("evidence.comes-from", in.quoted(wrong), trace.line(write))});
}

}  // namespace babyshark
