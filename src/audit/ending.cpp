// How a run ends: in the wrong output, in a crash, or not at all.
#include "audit/inquiry.h"
#include "audit/work.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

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

MaybeCause explain_output(const Inquiry& in) {
  const Trace& trace = in.trace;
  const ObservedHunt& hunt = in.hunt;
  const std::int64_t right = record_hunt(hunt.run.board).seconds();
  if (hunt.run.printed_nothing && !hunt.prints.empty() &&
      trace.site(hunt.prints.back()).name != "print") {
    const int line = trace.line(hunt.prints.back());
    return in.blame(Kind::not_flushed, {line}, {evidence("evidence.not-flushed", line)});
  }
  if (hunt.prints.empty()) {
    const auto print = std::find_if(trace.sites.rbegin(), trace.sites.rend(),
                                    [](const Site& site) { return site.name == "print"; });
    const EventId last = in.last_between(0, trace.size(), [&](EventId id) {
      return trace.site(id).name != "end" && !trace.is(id, SiteKind::constant);
    });
    if (print != trace.sites.rend())
      return in.blame(Kind::no_output, {print->line, trace.line(last)},
                      {evidence("evidence.did-not-run", print->line)});
    return in.blame(Kind::no_output, {trace.line(last)},
                    {evidence("evidence.ends-on", trace.line(last))}, hunt.run.printed_nothing);
  }
  if (trace.number(hunt.answer) == right) {
    const auto extra = std::find_if(hunt.prints.begin(), hunt.prints.end(),
                                    [&](EventId id) { return id != hunt.answer_print; });
    const int line = trace.line(hunt.answer_print);
    if (extra == hunt.prints.end())
      return in.blame(Kind::wrong_output, {line},
                      {evidence("evidence.prints-around", line, right)});
    // A print in the loop may give the running total, and then the last one is the answer.
    return in.blame(Kind::extra_output, {trace.line(*extra)},
                    {trace.line(*extra) == line
                         ? evidence("evidence.prints-again", line)
                         : evidence("evidence.prints-besides", trace.line(*extra), line, right)});
  }
  if (MaybeCause cause = check_extra_time(in)) return cause;
  const EventId print = hunt.answer != 0 ? hunt.answer_print : hunt.prints.back();
  const bool clock_is_right = !hunt.meals.empty() && trace.number(hunt.meals.back().clock) == right;
  const Note prints = hunt.answer != 0 ? evidence("evidence.prints", trace.line(print),
                                                  in.value_of(hunt.answer), right)
                                       : evidence("evidence.prints-no-number", trace.line(print));
  const EventId setter = in.setter(hunt.answer);
  if (clock_is_right || hunt.answer == 0 || trace.line(setter) == trace.line(print)) {
    return in.blame(Kind::wrong_output, {trace.line(print)},
                    {prints, clock_is_right ? evidence("evidence.clock-is-right",
                                                       in.quoted(hunt.meals.back().clock))
                                            : Note{}},
                    clock_is_right || hunt.has_meals);
  }
  return in.blame(Kind::wrong_time, {trace.line(setter), trace.line(print)},
                  {prints, evidence("evidence.set-on", in.quoted(hunt.answer),
                                    in.value_of(hunt.answer), trace.line(setter))},
                  false);
}

MaybeCause explain_crash(const Inquiry& in) {
  const TracedRun& run = in.hunt.run;
  if (MaybeCause cause = check_last_step(in)) return cause;
  if (MaybeCause cause = find_revisits(in.hunt, in.roles)) return cause;
  const bool nothing_is_left = !in.divergence.expected() && !in.hunt.size_tests.empty() &&
                               (in.hunt.has_meals || record_hunt(run.board).count() == 0);
  return in.blame(
      Kind::crash, {run.crash_line},
      {run.crash_message.empty() ? Note{} : evidence("evidence.error", run.crash_message),
       nothing_is_left ? evidence("evidence.nothing-left") : Note{}});
}

MaybeCause explain_hang(const Inquiry& in) {
  const Trace& trace = in.trace;
  if (!trace.capped) return std::nullopt;
  if (MaybeCause cause = find_revisits(in.hunt, in.roles)) return cause;
  constexpr int many_rounds = 12;
  const EventId last_round = longest_open_loop(trace);
  if (trace[last_round].value.id < in.divergence.meals + many_rounds) return std::nullopt;
  if (in.divergence.expected()) {
    if (MaybeCause cause = check_route(in, *in.divergence.expected())) return cause;
  }
  const EventId round = in.last_between(0, last_round, [&](EventId id) {
    return trace.is(id, SiteKind::round) && trace[id].site == trace[last_round].site;
  });
  const EventId test = exit_test(in, round);
  const Note rounds = evidence("evidence.rounds", trace.line(round), trace[last_round].value.id);
  const std::vector<Cell>& sealed = in.divergence.survey.sealed;
  const Note state = !in.hunt.has_meals || in.divergence.expected() ? Note{}
                     : sealed.empty() ? evidence("evidence.nothing-left")
                                      : evidence("evidence.only-sealed", sealed[0]);
  return in.blame(Kind::endless_loop, {trace.line(test != 0 ? test : round), trace.line(round)},
                  {rounds, test != 0 ? in.values_seen(in.decider(test)) : Note{}, state},
                  !in.divergence.expected());
}

}  // namespace babyshark
