// A choice that is made by keeping the best fish so far in variables.
#include "audit/checks.h"

namespace babyshark {
namespace {

/// "best", of "best[0]" or "best.row".
std::string_view root_of(std::string_view text) {
  if (text.starts_with("self.") || text.starts_with("this.")) text.remove_prefix(5);
  return text.substr(0, text.find_first_of(".[-"));
}

/// Whether the operand is a variable that a branch just after the test would replace.
bool is_best_so_far(const Inquiry& in, EventId test, EventId operand) {
  constexpr int nearby_lines = 15;
  const Trace& trace = in.trace;
  const Site& place = trace.site(test);
  if (in.cells.content(operand) || in.cells.indexed(operand) ||
      trace.is(operand, SiteKind::constant))
    return false;
  return std::any_of(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
    return assigns(site) && site.loop == place.loop && site.guard != 0 && &site > &place &&
           site.line - place.line < nearby_lines && !site.text.empty() &&
           root_of(site.text) == root_of(trace.site(operand).text);
  });
}

/// Whether the test weighs something against the best so far.
bool is_contest(const Inquiry& in, EventId test) {
  const Trace& trace = in.trace;
  const EventId compare = in.decider(test);
  const Site& place = trace.site(test);
  if (!trace.is(compare, SiteKind::compare) || trace.site(compare).name.ends_with("in") ||
      place.loop == 0 || place.line == trace.sites[place.loop].line)
    return false;
  // The two may be handed to a function that says which is better.
  const EventId call = trace.operand(test, 0);
  const auto arguments = trace.operands(call);
  if (trace.is(call, SiteKind::call) && trace.is(trace[call].source, SiteKind::leave) &&
      arguments.size() >= 2 && std::any_of(arguments.begin(), arguments.end(), [&](EventId each) {
        return trace.object(each) != 0 && is_best_so_far(in, test, each);
      }))
    return true;
  return !trace.has_constant(compare) && (is_best_so_far(in, test, trace.operand(compare, 0)) ||
                                          is_best_so_far(in, test, trace.operand(compare, 1)));
}

/// Says so if the comparison weighs the cell that a step came from, in place of the one it found.
Note tell_wrong_cell(const Inquiry& in, EventId compare) {
  const Trace& trace = in.trace;
  for (const TracedSearch& search : in.searches()) {
    const Step* const step = step_around(search.steps, compare);
    if (step == nullptr) continue;
    const auto is_part_of = [&](EventId operand, Coordinates cell) {
      return trace.origin(operand) == trace.origin(cell.row) ||
             trace.origin(operand) == trace.origin(cell.col);
    };
    const EventId fish = trace.operand(compare, 0);
    if (is_part_of(fish, step->base) && !is_part_of(fish, step->at) &&
        !is_best_so_far(in, compare, fish))
      return evidence("evidence.place-of-other", in.quoted(fish), step->from, step->to);
  }
  return {};
}

/// The right fish was saved, and then replaced with no comparison of the two.
MaybeCause explain_overwriting(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  const Cell expected = *in.divergence.expected();
  const EventId write = saving_write(in, meal, meal.at.row);
  const EventId earlier = in.last_between(in.divergence.begin, write, [&](EventId id) {
    return trace[id].site == trace[write].site && trace[id].place == trace[write].place &&
           in.subject(id) == expected;
  });
  const bool is_coordinate = trace.line(trace.origin(write)) == trace.line(write);
  if (earlier == 0 || is_coordinate) return std::nullopt;
  const EventId test = in.decider(in.test_before(write));
  return in.blame(Cause::Kind::wrong_order, {trace.line(test), trace.line(write)},
                  {in.values_seen(test), evidence("evidence.replaced-best", expected, meal.cell),
                   tell_loser(in, meal)});
}

/// It does weigh fish against a best one, though it was not seen which fish they are.
MaybeCause explain_unplaced_contest(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  const EventId since = in.searches().empty() ? in.divergence.begin : in.searches().back().end();
  const auto guards_growth = [&](EventId id) {
    return std::any_of(in.roles.growth.begin(), in.roles.growth.end(),
                       [&](int site) { return trace.sites[site].guard == trace[id].site; });
  };
  const auto is_weighing = [&](EventId id) {
    return trace.is(id, SiteKind::test) && is_contest(in, id) && !guards_growth(id) &&
           !trace.is_within(meal.event, trace.enclosing(id, SiteKind::round));
  };
  const EventId first = in.first_between(since, meal.event, is_weighing);
  const EventId last = in.last_between(since, meal.event, is_weighing);
  // With one round there were two fish, so they are these two.
  if (trace[first].scope != trace[last].scope || !in.was_listed(*in.divergence.expected()))
    return std::nullopt;
  return in.blame(Cause::Kind::wrong_order, {trace.line(in.decider(last)), trace.line(last)},
                  {in.values_seen(in.decider(last)), tell_loser(in, meal)});
}

}  // namespace

MaybeCause explain_contest(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  const Cell expected = *in.divergence.expected();
  // A fish may be weighed again from another side, to no effect. The first time decides.
  const auto round_about = [&](Cell cell) {
    const EventId test = in.first_between(in.divergence.begin, meal.event, [&](EventId id) {
      return trace.is(id, SiteKind::test) &&
             !trace.is_within(meal.event, trace.enclosing(id, SiteKind::round)) &&
             is_contest(in, id) && in.subject(id) == cell;
    });
    return trace.enclosing(test, SiteKind::round);
  };
  const EventId winner = round_about(meal.cell), loser = round_about(expected);
  // One of them may have no round because it was taken as the best to begin with.
  const EventId round = std::max(winner, loser);
  if (round == 0) {
    if (MaybeCause cause = explain_overwriting(in, meal)) return cause;
    return explain_unplaced_contest(in, meal);
  }
  if (loser == 0 && !in.was_listed(expected)) return std::nullopt;

  EventId first = 0, last = 0;
  for (EventId id = round; id < trace[round].end; ++id) {
    if (!trace.is(id, SiteKind::test) || trace.enclosing(id, SiteKind::round) != round ||
        !is_contest(in, id))
      continue;
    last = in.decider(id);
    if (first == 0) first = last;
    if (MaybeCause cause = check_stale_best(in, last)) return cause;
  }
  const Note outcome = round == loser ? evidence("evidence.kept-best", meal.cell, expected)
                                      : evidence("evidence.replaced-best", expected, meal.cell);
  return in.blame(Cause::Kind::wrong_order, {trace.line(last), trace.line(first)},
                  {in.values_seen(last), tell_wrong_cell(in, last), outcome, tell_loser(in, meal)});
}

}  // namespace babyshark
