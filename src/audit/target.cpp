// The cell that the program eats at: whether it is one that its own search chose.
#include "audit/checks.h"

namespace babyshark {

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

MaybeCause check_was_chosen(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  if (in.divergence.expected() || meal.at.row == 0 ||
      (in.searches().empty() && in.size_tests().empty()))
    return std::nullopt;
  const EventId since = std::max(in.divergence.begin, in.cells.input_end());
  const std::vector<EventId> route = trace.route(meal.at.row);
  const auto is_from_search = [&](EventId id) {
    return id > since && (trace[id].container != 0 || trace.is(id, SiteKind::arith) ||
                          !trace.is_within(meal.event, trace.enclosing(id, SiteKind::round)) ||
                          is_loop_variable(trace, id));
  };
  const EventId searched = std::max(in.searches().empty() ? 0 : in.searches().back().end() - 1,
                                    in.size_tests().empty() ? 0 : in.size_tests().back().compare);
  // As in `best = (0, 0)`, set before the search and only read after it.
  const EventId origin = trace.origin(meal.at.row);
  const bool is_initial_value = trace.is(origin, SiteKind::constant) && !in.searches().empty() &&
                                origin < in.searches().front().begin() &&
                                std::none_of(route.begin(), route.end(), [&](EventId id) {
                                  return is_loop_variable(trace, id) ||
                                         (id >= in.searches().front().begin() && id <= searched);
                                });
  if (!is_initial_value &&
      (std::any_of(route.begin(), route.end(), is_from_search) || is_from_search(origin)))
    return std::nullopt;
  // The first test after the search is the one that should have ended the hunt.
  const EventId test = in.first_between(searched, meal.event, [&](EventId id) {
    return trace.is(id, SiteKind::test) && in.is_beside(id, meal.event);
  });
  return in.blame(Cause::Kind::nothing_found,
                  {trace.line(test != 0 ? test : meal.event), trace.line(meal.event)},
                  {test != 0 ? in.values_seen(trace.operand(test, 0)) : Note{},
                   evidence("evidence.old-target", trace.line(meal.event), meal.cell)});
}

MaybeCause check_was_reached(const Inquiry& in, const TracedMeal& meal) {
  if (in.divergence.distance_to(meal.cell)) return std::nullopt;
  const Trace& trace = in.trace;
  // The test to blame is the last that the fish passed on its way to being chosen.
  const EventId saved = saving_write(in, meal, meal.at.row);
  const bool is_under_if =
      saved != 0 && !is_loop_variable(trace, saved) &&
      trace.sites[trace.site(saved).guard].line != trace.sites[trace.site(saved).loop].line;
  const EventId test = is_under_if ? saved : in.food_test(meal.cell);
  const EventId round = test != 0 ? trace.enclosing(test, SiteKind::round) : 0;
  const EventId last =
      in.decider(in.last_between(round, std::min(trace[round].end, meal.event), [&](EventId id) {
        return trace.is(id, SiteKind::test) && trace.enclosing(id, SiteKind::round) == round;
      }));
  return in.blame(Cause::Kind::unreached_fish, {trace.line(last), trace.line(meal.event)},
                  {in.values_seen(last), evidence("evidence.loser-sealed", meal.cell)});
}

}  // namespace babyshark
