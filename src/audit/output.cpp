// Why the output is wrong, of a program whose meals were right.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// What it prints was counted by the last search, which found nothing.
MaybeCause check_last_search(const Inquiry& in, const Note& prints) {
  const Trace& trace = in.trace;
  const TracedHunt& hunt = in.hunt;
  const EventId count = trace.origin(hunt.answer);
  if (!hunt.has_meals || in.searches().empty() || !trace.is(count, SiteKind::arith, "+") ||
      count < in.divergence.begin || !trace.has_constant(count) || trace.site(count).loop == 0 ||
      trace.line(count) == trace.line(hunt.answer_print))
    return std::nullopt;
  // It may have been copied into the answer, where only a meal should do that.
  const std::vector<EventId> route = trace.route(hunt.answer);
  const auto copy = std::find_if(route.begin(), route.end(), [&](EventId id) {
    return (trace.is(id, SiteKind::write) || trace.is(id, SiteKind::leave)) &&
           trace.is(trace[id].source, SiteKind::read) && trace.site(id).loop != 0;
  });
  return in.blame(Kind::other_distance,
                  {trace.line(copy != route.end() ? *copy : hunt.answer_print), trace.line(count)},
                  {prints, evidence("evidence.counted-after", trace.line(count))});
}

}  // namespace

MaybeCause explain_output(const Inquiry& in) {
  const Trace& trace = in.trace;
  const TracedHunt& hunt = in.hunt;
  const std::int64_t right = hunt.right.seconds();
  if (hunt.run.printed_nothing && !hunt.prints.empty() &&
      trace.site(hunt.prints.back()).name != "print") {
    const int line = trace.line(hunt.prints.back());
    return in.blame(Kind::not_flushed, {line}, {evidence("evidence.not-flushed", line)});
  }
  if (hunt.prints.empty()) {
    // One that runs in every round of a loop is no print of the answer.
    const auto is_print = [&](const Site& site) {
      const auto leaves = [&](const Site& other) {
        return other.guard == site.guard && other.loop == site.loop &&
               (other.kind == SiteKind::leave || is_any_of(other.name, {"break", "exit"}));
      };
      return site.name == "print" &&
             (site.loop == 0 || std::any_of(trace.sites.begin(), trace.sites.end(), leaves));
    };
    const auto print = std::find_if(trace.sites.rbegin(), trace.sites.rend(), is_print);
    const EventId last = in.last_between(0, trace.size(), [&](EventId id) {
      return trace.site(id).name != "end" && !trace.is(id, SiteKind::constant);
    });
    const bool is_only_print = std::count_if(print, trace.sites.rend(), is_print) == 1;
    if (print != trace.sites.rend())
      return in.blame(Kind::no_output, {print->line, trace.line(last)},
                      {evidence("evidence.did-not-run", print->line)}, is_only_print);
    // The print belongs at the end of the function that ran last.
    int end = 0;
    for (const Site& site : trace.sites) {
      if (site.function == trace.site(last).function && site.kind != SiteKind::enter &&
          site.name != "end")
        end = std::max(end, site.line);
    }
    return in.blame(Kind::no_output, {end}, {evidence("evidence.ends-on", trace.line(last))},
                    hunt.run.printed_nothing);
  }
  if (trace.number(hunt.answer) == right) {
    const auto extra = std::find_if(hunt.prints.begin(), hunt.prints.end(),
                                    [&](EventId id) { return id != hunt.answer_print; });
    const int line = trace.line(hunt.answer_print);
    const std::span<const EventId> printed = trace.operands(hunt.answer_print);
    const bool has_one_number = std::count_if(printed.begin(), printed.end(), [&](EventId id) {
                                  return trace.number(id).has_value();
                                }) <= 1;
    if (extra == hunt.prints.end() && !has_one_number)
      return in.blame(Kind::wrong_output, {line}, {});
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
  const EventId lost = in.last_between(0, trace.size(), [&](EventId id) {
    return trace.is(id, SiteKind::write) && trace.is(trace[id].source, SiteKind::arith) &&
           trace.number(id) == right && trace.site(id).text == trace.site(hunt.answer).text &&
           trace[id].place != trace[hunt.answer].place;
  });
  if (lost != 0 && trace.number(hunt.answer) == 0) {
    return in.blame(Kind::time_lost, {trace.line(lost), trace.line(hunt.answer_print)},
                    {evidence("evidence.sets-to", trace.line(lost), in.quoted(lost), right),
                     evidence("evidence.prints", trace.line(hunt.answer_print),
                              in.value_of(hunt.answer), right)});
  }
  const EventId print = hunt.answer != 0 ? hunt.answer_print : hunt.prints.back();
  const bool clock_is_right = !hunt.meals.empty() && trace.number(hunt.meals.back().clock) == right;
  const Note prints = hunt.answer != 0 ? evidence("evidence.prints", trace.line(print),
                                                  in.value_of(hunt.answer), right)
                                       : evidence("evidence.prints-no-number", trace.line(print));
  const EventId setter = in.setter(hunt.answer);
  if (trace.number(hunt.answer) == 0 && !hunt.meals.empty() && in.roles.clock.empty() &&
      setter < hunt.meals[0].event) {
    return in.blame(Kind::time_missing, {trace.line(hunt.meals[0].event), trace.line(print)},
                    {prints, evidence("evidence.not-changed", in.quoted(hunt.answer))});
  }
  if (const EventId sum = trace.origin(hunt.answer);
      trace.is(sum, SiteKind::arith, "+") && !clock_is_right) {
    if (MaybeCause cause = check_last_search(in, prints)) return cause;
    for (const EventId trip : trace.operands(sum)) {
      if (trace.has_constant(sum)) break;
      if (MaybeCause cause = check_trip_source(in, trip, sum, prints)) return cause;
    }
  }
  if (clock_is_right || hunt.answer == 0 || trace.line(setter) == trace.line(print)) {
    return in.blame(Kind::wrong_output, {trace.line(print)},
                    {prints, clock_is_right ? evidence("evidence.clock-is-right",
                                                       in.quoted(hunt.meals.back().clock))
                                            : Note{}},
                    clock_is_right || (hunt.has_meals && !trace.is(setter, SiteKind::call)));
  }
  return in.blame(Kind::wrong_time, {trace.line(setter), trace.line(print)},
                  {prints, evidence("evidence.set-on", in.quoted(hunt.answer),
                                    in.value_of(hunt.answer), trace.line(setter))},
                  false);
}

}  // namespace babyshark
