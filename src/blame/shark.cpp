#include "blame/shark.h"

#include "observe/trust.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The put, made before the last meal, that these coordinates were taken from after it. Or 0.
EventId stale_put(const Inquiry& in, Coordinates at) {
  const Trace& trace = in.trace;
  const EventId put = last_put(trace, at);
  const EventId last_meal = in.divergence.begin;
  if (put == 0 || put > last_meal || in.hunt.searches.empty() || put < in.hunt.searches[0].begin())
    return 0;
  const std::vector<EventId> route = trace.route(at.row);
  const bool was_taken_before = std::any_of(route.begin(), route.end(), [&](EventId id) {
    return id >= trace.line_end(put) && id < last_meal &&
           trace[id].container == trace[put].container;
  });
  return was_taken_before ? 0 : put;
}

/// At `use`, it goes on with a cell from before the last meal. The list should have been emptied
/// where it is next added to.
Breach left_over(const Inquiry& in, Cell cell, EventId use, EventId put) {
  const Trace& trace = in.trace;
  const EventId meal = in.divergence.begin;
  const EventId seed = in.first_between(meal, put != 0 ? use : 0, [&](EventId id) {
    return trace.is(id, SiteKind::push) && trace[id].container == trace[put].container &&
           !in.roles.frontier.contains(trace[id].site);
  });
  return {Kind::not_reset,
          evidence("evidence.left-over", in.board.shark(), cell),
          {statement_at(seed), statement_at(meal), statement_at(put)},
          use};
}

Breach wrong_start(const Inquiry& in, const TracedSearch& search) {
  const Trace& trace = in.trace;
  const Coordinates base = search.steps[0].base;
  const EventId wrong = search.start().row != in.board.shark().row ? base.row : base.col;
  // The place is set once the search for the last meal has begun, or else once the 9 is read.
  EventId since = 0;
  for (const TracedSearch& each : in.hunt.searches) {
    if (each.begin() < in.divergence.begin) since = each.begin();
  }
  const EventId seed = last_put(trace, base);
  const EventId expansion = expansion_of(trace, search.steps[0]);
  const EventId until = seed != 0        ? seed
                        : expansion != 0 ? trace[expansion].source
                                         : search.begin();
  std::vector<EventId> moves = trace.route(wrong);
  std::erase_if(moves, [&](EventId id) {
    return id <= since || id >= until || !assigns(trace.site(id)) || is_in_constructor(trace, id) ||
           is_loop_variable(trace, id);
  });
  Breach breach = {Kind::wrong_start,
                   evidence("evidence.starts-at", search.start(), in.board.shark()),
                   {},
                   search.begin()};
  const int meals = in.divergence.meals;
  const bool has_stayed =
      meals > 0 && search.start() == in.hunt.right.after(meals - 1).board.shark();
  if (has_stayed || trace.origin(wrong) < since) {
    breach.leads = {unchanged(wrong, since), statement_at(in.divergence.begin)};
  } else if (since == 0 && !trace.is(trace.origin(wrong), SiteKind::arith) &&
             (moves.empty() || trace.is_constant(wrong))) {
    breach.leads = {unchanged(wrong, moves.empty() ? 0 : moves.back())};
  }
  if (!moves.empty())
    breach.leads.push_back(statement_at(since != 0 ? moves.front() : moves.back()));
  breach.leads.push_back(wrong_value(wrong));
  return breach;
}

MaybeBreach check_place_after_last_meal(const Inquiry& in) {
  const Cell shark = in.board.shark();
  const std::span<const TracedSearch> searches = in.searches();
  for (const TracedSearch& search : searches) {
    Cell tried = shark;
    for (const Step& step : search.steps) {
      const bool is_new = std::exchange(tried, step.from) != step.from && step.from != shark;
      if (const EventId put = is_new ? stale_put(in, step.base) : 0)
        return left_over(in, step.from, step.begin, put);
    }
  }
  if (!searches.empty() && searches[0].start() != shark) {
    // The loop over the directions may have been running at the meal.
    const Step& first = searches[0].steps[0];
    const EventId round = in.trace.enclosing(first.begin, SiteKind::round);
    const bool is_same_loop = first.offset.row != 0 && first.offset.col != 0 && round != 0 &&
                              in.trace[round].source < in.divergence.begin;
    return is_same_loop ? left_over(in, first.from, first.begin, 0) : wrong_start(in, searches[0]);
  }
  const TracedMeal* const meal = in.meal();
  const EventId put = meal != nullptr ? stale_put(in, meal->at) : 0;
  // A search rightly takes its own start from the frontier.
  if (put == 0 || (meal->cell == shark && in.roles.frontier.contains(in.trace[put].site)))
    return std::nullopt;
  return left_over(in, meal->cell, meal->event, put);
}

/// The latest that carried the value here, or 0.
EventId last_assignment(const Trace& trace, EventId value) {
  for (const EventId id : trace.route(value)) {
    if (assigns(trace.site(id)) && !is_in_constructor(trace, id)) return id;
  }
  return 0;
}

/// It grew, or did not, at the wrong meal. `since` is the size before that meal.
std::vector<Lead> leads_to_growth(const Inquiry& in, EventId size, EventId since, int meals) {
  const Trace& trace = in.trace;
  const auto is_size = [&](EventId id) { return trace.origin(id) == trace.origin(since); };
  const EventId test = in.last_between(since, size, [&](EventId id) {
    return trace.is(id, SiteKind::compare) && !in.roles.size_operand.contains(trace[id].site) &&
           (is_size(trace.operand(id, 0)) || is_size(trace.operand(id, 1)));
  });
  const EventId count = trace.operand(test, is_size(trace.operand(test, 0)) ? 1 : 0);
  const int right_count = in.hunt.right.after(meals - 1).shark.eaten + 1;
  const EventId grown = in.last_between(
      since, size, [&](EventId id) { return in.roles.growth.contains(trace[id].site); });
  // Back through the additions to the count, to where it was last set.
  int additions = 0;
  EventId first = count;
  for (; trace.is(trace.origin(first), SiteKind::arith); ++additions)
    first = trace.operand(trace.origin(first), 0);
  const EventId miscount =
      additions == 0 || trace.number(count) == right_count ? 0
      : additions == meals && additions > right_count && trace.number(first) == 0
          ? grown  // It is never set back.
      : additions > right_count || (additions == right_count && trace.number(first) == 0)
          ? trace.origin(count)  // It adds too often, or the wrong amount.
          : last_assignment(trace, first);
  return {statement_at(miscount), wrong_test(test), unchanged(is_size(size) ? size : 0, since),
          statement_at(grown), statement_at(in.hunt.meals[meals - 1].event)};
}

/// `size` is the first that is wrong, and was read after so many meals.
Breach wrong_size(const Inquiry& in, EventId size, int meals) {
  const Trace& trace = in.trace;
  const int right = in.hunt.right.after(meals).shark.size;
  const EventId made = trace.origin(size);
  const EventId since =
      meals > 1 ? in.hunt.meals[meals - 2].size_after : in.hunt.size_tests[0].size;
  Breach breach = {
      Kind::wrong_size,
      evidence("evidence.size", trace.line(size), in.quoted(size), in.value_of(size), meals, right),
      {},
      size};
  const int growth = trace.number(size).value_or(0) - trace.number(since).value_or(0);
  if (meals > 0 && (growth == 0 || growth == 1)) {
    breach.leads = leads_to_growth(in, size, since, meals);
  } else if (!trace.is(made, SiteKind::arith) && (meals > 0 || !trace.is_constant(size))) {
    // It is no sum and no first value, so it was copied from the wrong thing.
    breach.leads = {statement_at(last_assignment(trace, size))};
  }
  breach.leads.push_back(wrong_value(size));
  return breach;
}

}  // namespace

MaybeBreach check_place(const Inquiry& in) {
  if (!in.roles.searches_start_at_shark || (!in.hunt.has_meals && in.divergence.meals > 0))
    return std::nullopt;
  if (in.divergence.meals == 0) {
    const std::span<const TracedSearch> searches = in.searches();
    const auto is_right = [&](const TracedSearch& each) {
      return each.start() == in.board.shark();
    };
    if (searches.empty() || std::any_of(searches.begin(), searches.end(), is_right))
      return std::nullopt;
    return wrong_start(in, searches[0]);
  }
  // It may have gone on from the wrong place after an earlier meal, to no effect at the time.
  for (int meals = 1; meals <= in.divergence.meals; ++meals) {
    const Divergence then = divergence_after(in.hunt, meals, in.divergence.kind);
    if (MaybeBreach breach = check_place_after_last_meal({in.hunt, in.roles, then})) return breach;
  }
  return std::nullopt;
}

MaybeBreach check_size(const Inquiry& in) {
  const Trace& trace = in.trace;
  const std::span<const SizeTest> tests = in.size_tests();
  if (tests.empty() || !in.hunt.has_size) return std::nullopt;
  const EventId first = in.hunt.size_tests[0].size;
  if (is_wrong_size(trace.number(first), Shark{}.size)) return wrong_size(in, first, 0);

  int meals = in.divergence.meals;
  const EventId from = meals > 0 ? in.hunt.meals[meals - 1].size_after : 0;
  const auto wrong = std::find_if(tests.begin(), tests.end(), [&](const SizeTest& test) {
    return test.size >= from && is_wrong_size(trace.number(test.size), in.size);
  });
  if (!in.hunt.has_meals || wrong == tests.end() || (meals > 0 && from == 0)) return std::nullopt;
  // A meal that removed no fish is not among those seen, and yet the program counted it.
  const auto is_meal = [&](EventId id) { return in.roles.meal.contains(trace[id].site); };
  if (in.first_between(tests[0].compare, wrong->size, is_meal) != 0) return std::nullopt;

  // It may have been wrong for some meals, to no effect.
  EventId size = wrong->size;
  while (meals > 1 && is_wrong_size(trace.number(in.hunt.meals[meals - 2].size_after),
                                    in.hunt.right.meals[meals - 2].shark.size))
    size = in.hunt.meals[--meals - 1].size_after;
  return wrong_size(in, size, meals);
}

}  // namespace babyshark
