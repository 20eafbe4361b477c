// A choice that is made by keeping the best fish so far in variables.
#include "audit/inquiry.h"

namespace babyshark {
namespace {

/// "best", of "best[0]" or "best.row".
std::string_view root_of(std::string_view text) {
  if (text.starts_with("self.") || text.starts_with("this.")) text.remove_prefix(5);
  return text.substr(0, text.find_first_of(".[-"));
}

/// Whether the test reads a variable that a branch just after it would replace.
bool is_contest(const Inquiry& in, EventId test) {
  constexpr int nearby_lines = 15;
  const Trace& trace = in.trace;
  const EventId compare = in.decider(test);
  const Site& place = trace.site(test);
  if (!trace.is(compare, SiteKind::compare) || place.loop == 0 ||
      place.line == trace.sites[place.loop].line)
    return false;
  const auto is_best_so_far = [&](EventId operand) {
    if (in.cells.content(operand) || in.cells.indexed(operand) ||
        trace.is(operand, SiteKind::constant))
      return false;
    return std::any_of(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
      return assigns(site) && site.loop == place.loop && site.guard != 0 && &site > &place &&
             site.line - place.line < nearby_lines && !site.text.empty() &&
             root_of(site.text) == root_of(trace.site(operand).text);
    });
  };
  const EventId left = trace.operand(compare, 0), right = trace.operand(compare, 1);
  const bool has_constant =
      trace.is(left, SiteKind::constant) || trace.is(right, SiteKind::constant);
  return !has_constant && (is_best_so_far(left) || is_best_so_far(right));
}

/// The write in a loop, and under a test, that saved this coordinate of the meal. 0 if none did.
EventId saving_write(const Inquiry& in, const TracedMeal& meal, EventId coordinate) {
  const Trace& trace = in.trace;
  for (const EventId id : trace.route(coordinate)) {
    const Site& site = trace.site(id);
    const bool saves = assigns(site) && !is_put(trace, id) && site.guard != 0 && site.loop != 0;
    if (saves && id > in.divergence.begin &&
        !trace.is_within(meal.event, trace.enclosing(id, SiteKind::round)))
      return id;
  }
  return 0;
}

/// The right fish was saved, and then replaced with no comparison of the two.
MaybeCause explain_overwriting(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  const Cell expected = *in.divergence.expected();
  const EventId write = saving_write(in, meal, meal.at.row);
  const EventId earlier = in.last_between(in.divergence.begin, write, [&](EventId id) {
    return trace[id].site == trace[write].site && in.subject(id) == expected;
  });
  const bool is_coordinate = trace.line(trace.origin(write)) == trace.line(write);
  if (earlier == 0 || is_coordinate) return std::nullopt;
  const EventId test = in.decider(in.test_before(write));
  return in.blame(Cause::Kind::wrong_order, {trace.line(test), trace.line(write)},
                  {in.values_seen(test), evidence("evidence.replaced-best", expected, meal.cell),
                   tell_loser(in, meal)});
}

}  // namespace

MaybeCause check_target(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  const EventId row = saving_write(in, meal, meal.at.row),
                col = saving_write(in, meal, meal.at.col);
  const EventId last = std::max(row, col);
  if (last == 0 || trace.enclosing(row, SiteKind::round) == trace.enclosing(col, SiteKind::round))
    return std::nullopt;
  const std::optional<Cell> fish = in.first_look(last);
  if (!fish || fish == meal.cell ||
      (last == row ? fish->row != meal.cell.row : fish->col != meal.cell.col))
    return std::nullopt;
  return in.blame(Cause::Kind::mixed_target, {trace.line(last), trace.line(meal.event)},
                  {evidence("evidence.mixed", trace.line(last), *fish, meal.cell)});
}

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
  if (round == 0) return explain_overwriting(in, meal);
  if (loser == 0 && !in.was_listed(expected)) return std::nullopt;

  EventId first = 0, last = 0;
  for (EventId id = round; id < trace[round].end; ++id) {
    if (!trace.is(id, SiteKind::test) || trace.enclosing(id, SiteKind::round) != round ||
        !is_contest(in, id))
      continue;
    last = in.decider(id);
    if (first == 0) first = last;
  }
  const Note outcome = round == loser ? evidence("evidence.kept-best", meal.cell, expected)
                                      : evidence("evidence.replaced-best", expected, meal.cell);
  return in.blame(Cause::Kind::wrong_order, {trace.line(last), trace.line(first)},
                  {in.values_seen(last), outcome, tell_loser(in, meal)});
}

}  // namespace babyshark
