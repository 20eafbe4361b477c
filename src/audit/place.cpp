// Where each search starts from: the 9 at first, and then the cell of the last meal.
#include "audit/inquiry.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// As `this.row = row` is. The mistake is then in what the caller passed.
bool is_in_constructor(const Trace& trace, EventId write) {
  const EventId read = trace[write].source;
  return trace.site(write).kind == SiteKind::store && trace.site(write).guard == 0 &&
         trace.is(trace[read].source, SiteKind::param);
}

/// The first write after `since` that this coordinate went through, other than a loop's own.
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

MaybeCause explain_start(const Inquiry& in, const TracedSearch& search) {
  const Trace& trace = in.trace;
  const Cell shark = in.board.shark();
  const Coordinates base = search.steps[0].base;
  const Note symptom = evidence("evidence.starts-at", search.start(), shark);
  const auto is_about_shark = [&](EventId id) {
    return in.cells.content(trace.operand(id, 0)) == shark ||
           in.cells.content(trace.operand(id, 1)) == shark;
  };
  const EventId any_test =
      in.first_between(0, search.begin(), [&](EventId id) { return compares_with_nine(in, id); });
  const EventId on_shark = in.first_between(0, search.begin(), [&](EventId id) {
    return compares_with_nine(in, id) && is_about_shark(id);
  });
  const auto is_text = [&](int side) {
    return trace[trace.operand(on_shark, side)].value.type == Value::Type::text;
  };
  if (is_text(0) != is_text(1) && trace.site(on_shark).name == "==" &&
      trace.number(on_shark) == 0) {
    return in.blame(Kind::start_not_found, {trace.line(on_shark)},
                    {evidence("evidence.nine-is-text", trace.line(on_shark), shark), symptom});
  }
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

/// The put, made in a step before the last meal, that these coordinates were taken from after it.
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

/// The search that found the last meal is still going on.
MaybeCause explain_old_search(const Inquiry& in, Cell from, EventId put) {
  const Trace& trace = in.trace;
  const TracedMeal& last = in.hunt.meals[in.divergence.meals - 1];
  const EventId until = in.searches().empty() ? in.divergence.end : in.searches()[0].begin();
  const EventId seed = put == 0 ? 0 : in.first_between(last.event, until, [&](EventId id) {
    return trace.is(id, SiteKind::push) && trace[id].container == trace[put].container &&
           !in.roles.frontier.contains(trace[id].site);
  });
  const bool is_candidate = put != 0 && !in.roles.frontier.contains(trace[put].site);
  // A program that makes its marks anew after the meal means to start again there.
  const EventId restart = seed != 0 ? seed : new_marks_after(in, last.event);
  if (restart != 0 || is_candidate) {
    const EventId holder = trace.operand(
        in.first_between(put, trace.line_end(put),
                         [&](EventId id) {
                           return trace.is(id, SiteKind::call) && trace[id].site == trace[put].site;
                         }),
        0);
    return in.blame(
        Kind::queue_kept, {trace.line(restart != 0 ? restart : last.event), trace.line(put)},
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

MaybeCause explain_place(const Inquiry& in, const TracedSearch& search) {
  const Trace& trace = in.trace;
  const TracedMeal& last = in.hunt.meals[in.divergence.meals - 1];
  const Step& first = search.steps[0];
  const EventId put = stale_put(in, first.base);
  // The loop over the directions was already running at the meal.
  const EventId round = trace.enclosing(first.begin, SiteKind::round);
  const bool is_same_loop = first.offset.row != 0 && first.offset.col != 0 && round != 0 &&
                            trace[round].source < last.event;
  if (put != 0 || is_same_loop) return explain_old_search(in, search.start(), put);

  const Note symptom = evidence("evidence.next-starts-at", last.cell, search.start());
  const EventId wrong = search.start().row != last.cell.row ? first.base.row : first.base.col;
  const EventId before = in.divergence.meals > 1 ? in.hunt.meals[in.divergence.meals - 2].event : 0;
  const Cell was = in.divergence.meals > 1 ? in.hunt.meals[in.divergence.meals - 2].cell
                                           : in.hunt.run.board.shark();
  EventId last_look = before;  // The end of the search that found the meal.
  for (const TracedSearch& each : in.hunt.searches) {
    if (each.begin() < last.event) last_look = each.begin();
  }
  // The move is the last write to something that outlives the search.
  const auto move_of = [&](EventId coordinate) {
    for (const EventId id : trace.route(coordinate)) {
      if (assigns(trace.site(id)) && !is_in_constructor(trace, id) && id > last_look &&
          id < std::max(last_put(trace, first.base), last.event))
        return id;
    }
    return 0;
  };
  const EventId move = move_of(wrong);
  if (move == 0 || search.start() == was) {
    // One of the two coordinates may have been moved.
    const EventId half = move_of(wrong == first.base.row ? first.base.col : first.base.row);
    const bool is_old = trace.origin(wrong) < last_look;
    return in.blame(Kind::shark_not_moved,
                    {trace.line(half != 0 && is_old ? half : last.event),
                     trace.line(first_assignment(in, wrong, 0))},
                    {symptom, is_old ? evidence("evidence.not-changed", in.quoted(wrong)) : Note{}},
                    is_old || search.start() == was);
  }
  return in.blame(Kind::moved_elsewhere, {trace.line(move), trace.line(last.event)},
                  {symptom, evidence("evidence.comes-from", in.quoted(wrong), trace.line(move))});
}

}  // namespace

MaybeCause check_place(const Inquiry& in) {
  const std::span<const TracedSearch> searches = in.searches();
  const auto starts_at_shark = [&](const TracedSearch& search) {
    return search.start() == in.board.shark();
  };
  if (!in.roles.searches_start_at_shark || (!in.hunt.has_meals && in.divergence.meals > 0))
    return std::nullopt;
  if (in.divergence.meals == 0) {
    const bool is_right =
        searches.empty() || std::any_of(searches.begin(), searches.end(), starts_at_shark);
    return is_right ? std::nullopt : explain_start(in, searches[0]);
  }
  if (!searches.empty() && !starts_at_shark(searches[0])) return explain_place(in, searches[0]);
  for (const TracedSearch& search : searches) {
    Cell tried = in.board.shark();
    for (const Step& step : search.steps) {
      const bool is_new =
          std::exchange(tried, step.from) != step.from && step.from != in.board.shark();
      if (const EventId put = is_new ? stale_put(in, step.base) : 0)
        return explain_old_search(in, step.from, put);
    }
  }
  const TracedMeal* const meal = in.meal();
  if (meal == nullptr || meal->cell == in.board.shark()) return std::nullopt;
  const EventId put = stale_put(in, meal->at);
  return put != 0 ? explain_old_search(in, meal->cell, put) : std::nullopt;
}

}  // namespace babyshark
