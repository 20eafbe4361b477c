#include "blame/ending.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

EventId round_before(const Inquiry& in, EventId round) {
  return in.last_between(0, round, [&](EventId id) {
    return in.trace.is(id, SiteKind::round) && in.trace[id].source == in.trace[round].source;
  });
}

/// Whether the two rounds before this one looked at the same cells, and took the same branches.
bool repeats(const Inquiry& in, EventId round) {
  const Trace& trace = in.trace;
  const EventId second = round_before(in, round), first = round_before(in, second);
  if (second - first != round - second) return false;
  return in.first_between(first, second, [&](EventId id) {
    const EventId twin = id + second - first;
    return trace[id].site != trace[twin].site || in.cells.indexed(id) != in.cells.indexed(twin);
  }) == 0;
}

/// The last test in the round that could have ended its loop.
EventId exit_test(const Inquiry& in, EventId round) {
  const Trace& trace = in.trace;
  std::set<int> guards;
  for (const Site& site : trace.sites) {
    const bool exits = (site.kind == SiteKind::jump && site.name == "break") ||
                       site.kind == SiteKind::leave ||
                       (site.kind == SiteKind::call && is_any_of(site.name, {"exit", "quit"}));
    if (exits && site.loop == trace[round].site) guards.insert(site.guard);
  }
  const auto is_own_test = [&](EventId id) {
    return trace.is(id, SiteKind::test) && trace.enclosing(id, SiteKind::round) == round &&
           !trace.is(trace.operand(id, 0), SiteKind::constant);
  };
  const EventId guard = in.last_between(round, trace[round].end, [&](EventId id) {
    return is_own_test(id) && guards.contains(trace[id].site) &&
           trace.line(id) != trace.line(round);
  });
  const EventId condition = in.last_between(round, trace[round].end, [&](EventId id) {
    return is_own_test(id) && trace.line(id) == trace.line(round);
  });
  return condition != 0 ? condition : guard;
}

}  // namespace

MaybeBreach check_capacity(const Inquiry& in) {
  constexpr int large = 10;
  const Trace& trace = in.trace;
  const TracedRun& run = in.hunt.run;
  const std::string error = lower_case(run.crash_message);
  const bool is_past_end =
      has(error, "out of bounds") || has(error, "out of range") || has(error, "buffer-overflow");
  if (run.board.size() < large || !is_past_end || has(error, "index -")) return std::nullopt;
  EventId furthest = 0;
  const auto index_of = [&](EventId id) { return trace.number(trace.operand(id, 1)).value_or(0); };
  for (EventId id = 1; id < trace.size(); ++id) {
    const bool is_access = trace.is(id, SiteKind::load) || trace.is(id, SiteKind::store);
    if (is_access && trace.line(id) == run.crash_line && index_of(id) > index_of(furthest))
      furthest = id;
  }
  if (index_of(furthest) < large - 1) return std::nullopt;
  return Breach{
      Kind::small_array,
      evidence("evidence.overflows", run.crash_line, index_of(furthest), in.quoted(furthest)),
      {statement_at(in.creation_of_container(furthest)), statement_at(furthest)}};
}

MaybeBreach check_recursion(const Inquiry& in) {
  const TracedRun& run = in.hunt.run;
  // The trace ends there, so a program that came back and then crashed must be told by its error.
  const std::string error = lower_case(run.crash_message);
  if (in.trace.too_deep_call == 0 ||
      (!error.empty() && !has(error, "recursion") && !has(error, "stack")))
    return std::nullopt;
  return Breach{Kind::endless_recursion,
                evidence("evidence.nested-calls", most_nested_calls, run.board.cells().size()),
                {statement_at(in.trace.too_deep_call)}};
}

MaybeBreach check_loops(const Inquiry& in) {
  constexpr int many_rounds = 12;
  const Trace& trace = in.trace;
  const EventId last_round = trace.longest_open_loop();
  const int rounds = trace[last_round].value.id;
  const int cells = static_cast<int>(in.board.cells().size());
  if (rounds < many_rounds || (rounds < 5 * cells + many_rounds && !repeats(in, last_round)))
    return std::nullopt;
  const EventId round = round_before(in, last_round);
  // A `continue` has seen that there is nothing to do, and goes round again where it could leave.
  const EventId again = in.last_between(round, trace[round].end, [&](EventId id) {
    return trace.is(id, SiteKind::jump, "continue") &&
           trace.enclosing(id, SiteKind::round) == round;
  });
  return Breach{Kind::endless_loop,
                evidence("evidence.rounds", trace.line(round), rounds),
                {statement_at(again), wrong_test(exit_test(in, round)), statement_at(round)}};
}

std::vector<Lead> leads_to_crash(const Inquiry& in) {
  const Trace& trace = in.trace;
  const EventId last = trace.size() - 1;
  if (in.hunt.run.crash_line == 0) {
    return {statement_at(in.last_between(std::max(last - 8, 0), trace.size(), [&](EventId id) {
      return trace.is(id, SiteKind::leave) ? trace.number(id).value_or(0) != 0
                                           : trace.is(id, SiteKind::call_start, "exit");
    }))};
  }
  // What failed has no event, but what it was given has.
  std::vector<Lead> leads = {wrong_test(in.last_test_between(0, trace.size()))};
  for (EventId id = last; id > last - 3 && trace.line(id) == in.hunt.run.crash_line; --id)
    leads.push_back(wrong_value(id));
  return leads;
}

}  // namespace babyshark
