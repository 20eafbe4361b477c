// Why a run crashes, or never ends.
#include "audit/checks.h"
#include "audit/work.h"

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

/// The `continue` that ended the round, or 0.
EventId continue_in(const Inquiry& in, EventId round) {
  const Trace& trace = in.trace;
  return in.last_between(round, trace[round].end, [&](EventId id) {
    return trace.is(id, SiteKind::jump, "continue") &&
           trace.enclosing(id, SiteKind::round) == round;
  });
}

MaybeCause check_recursion(const Inquiry& in) {
  const TracedRun& run = in.hunt.run;
  // The trace ends there, so a program that came back and then crashed must be told by its error.
  const std::string error = lower_case(run.crash_message);
  if (!error.empty() && !has(error, "recursion") && !has(error, "stack")) return std::nullopt;
  return in.blame(Kind::endless_recursion, {in.trace.line(in.trace.too_deep_call)},
                  {evidence("evidence.nested-calls", most_nested_calls, run.board.cells().size())});
}

}  // namespace

EventId longest_open_loop(const Trace& trace) {
  EventId longest = 0;
  const EventId last = trace.size() - 1;
  for (EventId round = trace.is(last, SiteKind::round) ? last
                                                       : trace.enclosing(last, SiteKind::round);
       round != 0; round = trace.enclosing(round, SiteKind::round)) {
    if (longest == 0 || trace[round].value.id >= trace[longest].value.id) longest = round;
  }
  return longest;
}

MaybeCause check_capacity(const Inquiry& in) {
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
  return in.blame(
      Kind::small_array, {trace.line(in.creation_of_container(furthest)), run.crash_line},
      {evidence("evidence.overflows", run.crash_line, index_of(furthest), in.quoted(furthest))});
}

MaybeCause explain_crash(const Inquiry& in) {
  const TracedRun& run = in.hunt.run;
  if (MaybeCause cause = check_nine_is_number(in)) return cause;
  if (MaybeCause cause = check_last_step(in)) return cause;
  if (MaybeCause cause = find_revisits(in.hunt)) return cause;
  if (MaybeCause cause = check_recursion(in)) return cause;
  const Trace& trace = in.trace;
  if (run.crash_line == 0 && run.crash_message.empty() && !run.printed_nothing) {
    const EventId end =
        in.last_between(std::max(trace.size() - 8, 0), trace.size(), [&](EventId id) {
          return trace.is(id, SiteKind::leave) ? trace.number(id).value_or(0) != 0
                                               : trace.is(id, SiteKind::call_start, "exit");
        });
    return in.blame(Kind::exit_status, {trace.line(end)}, {});
  }
  // Taking from an empty list says so in Python and Java. Elsewhere the state must.
  const std::string& error = run.crash_message;
  const bool may_be_empty = error.empty() || has(error, "empty") || has(error, "Index") ||
                            has(error, "None") || has(error, "Null") ||
                            has(error, "NoSuchElement") || has(error, "undefined");
  const bool is_in_search = std::any_of(
      in.hunt.searches.begin(), in.hunt.searches.end(), [&](const TracedSearch& search) {
        return trace.site(search.begin()).loop == trace.site(trace.size() - 1).loop;
      });
  const bool nothing_is_left = may_be_empty && !is_in_search && !in.divergence.expected() &&
                               (!in.size_tests().empty() || !in.searches().empty()) &&
                               (in.hunt.has_meals || in.hunt.right.count() == 0) &&
                               in.roles.ever_eats;
  return in.blame(nothing_is_left ? Kind::nothing_left : Kind::crash, {run.crash_line},
                  {error.empty() ? Note{} : evidence("evidence.error", error)});
}

MaybeCause explain_hang(const Inquiry& in) {
  const Trace& trace = in.trace;
  if (!trace.capped) return std::nullopt;
  if (MaybeCause cause = find_revisits(in.hunt)) return cause;
  if (MaybeCause cause = check_recursion(in)) return cause;
  constexpr int many_rounds = 12;
  const EventId last_round = longest_open_loop(trace);
  const int rounds_made = trace[last_round].value.id;
  const int cells = static_cast<int>(in.board.cells().size());
  if (rounds_made < many_rounds ||
      (rounds_made < 5 * cells + many_rounds && !repeats(in, last_round)))
    return std::nullopt;
  if (in.divergence.expected()) {
    if (MaybeCause cause = check_route(in, *in.divergence.expected())) return cause;
  }
  const EventId round = round_before(in, last_round);
  const EventId test = exit_test(in, round);
  const Note rounds = evidence("evidence.rounds", trace.line(round), trace[last_round].value.id);
  const bool is_search = !in.searches().empty() &&
                         in.searches().back().begin() < round_before(in, round) &&
                         in.searches().back().end() > round;
  if (is_search) return in.blame(Kind::stuck_search, {trace.line(round)}, {rounds});
  const std::vector<Cell>& sealed = in.divergence.survey.sealed;
  const Note state = !in.hunt.has_meals || in.size_tests().empty() || in.divergence.expected()
                         ? Note{}
                     : sealed.empty() ? evidence("evidence.nothing-left")
                                      : evidence("evidence.only-sealed", sealed[0]);
  // A `continue` has seen that there is nothing to do, and goes round again where it could leave.
  const EventId again = continue_in(in, round);
  const EventId decision = again != 0 ? in.test_before(again) : test;
  return in.blame(Kind::endless_loop,
                  {trace.line(again != 0  ? again
                              : test != 0 ? test
                                          : round),
                   trace.line(round)},
                  {rounds, decision != 0 ? in.values_seen(in.decider(decision)) : Note{}, state},
                  !in.divergence.expected());
}

}  // namespace babyshark
