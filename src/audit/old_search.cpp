// A search, or a list of fish, that goes on being used after the meal that it found.
#include "audit/checks.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// Where the marks that the next search looks at were made, if that was after the meal.
EventId new_marks_after(const Inquiry& in, EventId meal) {
  if (in.searches().empty()) return 0;
  const TracedSearch& search = in.searches()[0];
  const EventId look = in.first_between(search.begin() - 1, search.end(), [&](EventId id) {
    return in.trace.is(id, SiteKind::load) && in.cells.indexed(id) && !in.cells.content(id);
  });
  const EventId made = in.creation_of_container(look);
  return made > meal ? made : 0;
}

}  // namespace

EventId stale_put(const Inquiry& in, Coordinates at) {
  const Trace& trace = in.trace;
  const EventId put = last_put(trace, at);
  const EventId last_meal = in.divergence.begin;
  if (put == 0 || put > last_meal || in.hunt.searches.empty() || put < in.hunt.searches[0].begin())
    return 0;
  const std::vector<EventId> route = trace.route(at.row);
  const bool taken_since = std::none_of(route.begin(), route.end(), [&](EventId id) {
    return id >= trace.line_end(put) && id < last_meal &&
           trace[id].container == trace[put].container;
  });
  return taken_since ? put : 0;
}

MaybeCause check_meal_again(const Inquiry& in) {
  if (in.searches().empty()) return std::nullopt;
  const EventId again =
      in.first_between(in.searches()[0].end() - 1, in.divergence.end, [&](EventId id) {
        return in.roles.meal.contains(in.trace[id].site) &&
               in.cells.board_cell(id) == in.board.shark();
      });
  const std::optional<Coordinates> at = again != 0 ? in.cells.coordinates(again) : std::nullopt;
  const EventId put = at ? stale_put(in, *at) : 0;
  if (put == 0 || in.roles.frontier.contains(in.trace[put].site) ||
      !in.roles.candidate.contains(in.trace[put].site))
    return std::nullopt;
  return explain_old_search(in, in.board.shark(), put);
}

MaybeCause explain_old_search(const Inquiry& in, Cell from, EventId put) {
  const Trace& trace = in.trace;
  const TracedMeal& last = in.hunt.meals[in.divergence.meals - 1];
  const EventId until = in.searches().empty() ? in.divergence.end : in.searches()[0].begin();
  const EventId seed = put == 0 ? 0 : in.first_between(last.event, until, [&](EventId id) {
    return trace.is(id, SiteKind::push) && trace[id].container == trace[put].container &&
           !in.roles.frontier.contains(trace[id].site);
  });
  const bool is_candidate = put != 0 && !in.roles.frontier.contains(trace[put].site);
  const EventId round = trace.enclosing(last.event, SiteKind::round);
  if (is_candidate && in.meal() != nullptr && in.searches().empty() && put < trace[round].source &&
      trace[trace.enclosing(in.meal()->event, SiteKind::round)].source == trace[round].source) {
    return in.blame(Kind::eats_whole_list, {trace.line(round), trace.line(last.event)},
                    {evidence("evidence.left-over", from, trace.line(put), last.cell)});
  }
  // A program that makes its marks anew after the meal means to start again there.
  const EventId restart = seed != 0 ? seed : new_marks_after(in, last.event);
  if (restart != 0 || is_candidate) {
    const EventId holder = trace.operand(
        in.first_between(put, trace.line_end(put),
                         [&](EventId id) {
                           return trace.is(id, SiteKind::call) && trace[id].site == trace[put].site;
                         }),
        0);
    const EventId made = trace.origin(holder);
    const EventId emptying = restart != 0 ? restart : last.event;
    return in.blame(
        Kind::queue_kept,
        {trace.line(is_candidate && in.is_made_once(made) ? made : emptying), trace.line(emptying),
         trace.line(put)},
        {evidence("evidence.left-over", from, trace.line(put), last.cell),
         trace.site(holder).text.empty() ? Note{}
                                         : evidence("evidence.not-emptied", in.quoted(holder))});
  }
  const SizeTest* test = nullptr;
  for (const SizeTest& each : in.hunt.size_tests) {
    if (each.cell == last.cell && each.compare < last.event) test = &each;
  }
  return in.blame(Kind::no_new_search,
                  {trace.line(last.event), test != nullptr ? trace.line(test->compare) : 0},
                  {evidence("evidence.search-goes-on", trace.line(last.event), last.cell, from)});
}

}  // namespace babyshark
