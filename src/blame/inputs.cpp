#include "blame/inputs.h"

#include "core/grid.h"
#include "observe/decisions.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The last thing that the program does on finding the 9, after which it should clear the cell.
EventId end_of_finding_the_nine(const Inquiry& in, EventId until) {
  const Trace& trace = in.trace;
  const EventId found = in.first_between(0, until, [&](EventId id) {
    const auto is_nine = [&](int side) {
      return trace.number(trace.operand(id, side)) == shark_digit;
    };
    if (trace.is(id, SiteKind::call)) return trace.site(id).name.starts_with("index") && is_nine(1);
    return trace.is(id, SiteKind::compare) && is_nine(0) &&
           (is_nine(1) || (trace.site(id).name == "in" && trace.number(id) == 1));
  });
  const EventId test =
      in.first_between(found, found + 3, [&](EventId id) { return trace.is(id, SiteKind::test); });
  EventId last = found;
  for (EventId id = test + 1; found != 0 && test != 0 && id < until; ++id) {
    if (trace.is(id, SiteKind::constant)) continue;
    if (trace.site(id).guard != trace[test].site || trace.is(id, SiteKind::jump)) break;
    last = id;
  }
  return last;
}

/// The first comparison with a 9, or if that never ran, the nearest loop around it that was begun.
EventId looks_for_nine(const Inquiry& in) {
  const Trace& trace = in.trace;
  const auto compares_with_nine = [&](const Site& site) {
    return site.kind == SiteKind::compare &&
           std::any_of(site.operands.begin(), site.operands.end(),
                       [&](int each) { return trace.sites[each].name == "9"; });
  };
  const auto test = std::find_if(trace.sites.begin(), trace.sites.end(), compares_with_nine);
  for (auto site = test - trace.sites.begin(); site != 0 && test != trace.sites.end();
       site = trace.sites[site].loop) {
    if (const EventId run = in.first_between(
            0, trace.size(), [&](EventId id) { return trace.line(id) == trace.sites[site].line; }))
      return run;
  }
  return 0;
}

/// The write that `input` reads, if it was made by an earlier search and should be gone by now.
EventId stale_write(const Inquiry& in, EventId input) {
  const Trace& trace = in.trace;
  if (const EventId mark = mark_found_by(in, input)) {
    const std::vector<TracedSearch>& searches = in.hunt.searches;
    const auto next =
        std::partition_point(searches.begin(), searches.end(),
                             [&](const TracedSearch& each) { return each.begin() <= input; });
    return next - searches.begin() > 1 && mark > in.cells.input_end() && mark < next[-2].end()
               ? mark
               : 0;
  }
  // The best fish so far is saved in the same loop that reads it.
  const EventId write = trace[input].source;
  const Site &saves = trace.site(write), &reads = trace.site(input);
  const bool is_best_so_far = assigns(saves) && saves.guard != 0 && saves.loop != 0 &&
                              saves.loop == reads.loop && !in.cells.content(input) &&
                              !trace.is_constant(write) &&
                              !in.roles.growth.contains(trace[write].site);
  return is_best_so_far && write < in.divergence.begin &&
                 !trace.is_within(in.divergence.begin, trace[write].scope)
             ? write
             : 0;
}

/// A reset is missing: at a loop that clears other items, at the first value, or at the search.
Breach not_reset(const Inquiry& in, EventId input, EventId write) {
  const Trace& trace = in.trace;
  const bool is_mark = in.cells.indexed(input).has_value();
  const EventId made =
      is_mark ? in.creation_of_container(input) : in.first_between(0, write, [&](EventId id) {
        return assigns(trace.site(id)) && trace[id].place == trace[write].place;
      });
  const EventId clearing = in.last_between(write, is_mark ? input : 0, [&](EventId id) {
    const bool fills = trace.is(id, SiteKind::call) &&
                       is_any_of(trace.site(id).name, {"fill", "fill_n", "memset"});
    const bool clears = trace.is(id, SiteKind::store) && trace.is_constant(id) &&
                        trace[id].value != trace[write].value &&
                        loop_behind(trace, trace.operand(id, 1), id) != 0;
    return (fills || clears) && in.creation_of_container(id) == made;
  });
  const EventId loop =
      trace.is(clearing, SiteKind::store) ? trace.enclosing(clearing, SiteKind::round) : 0;
  const EventId seed =
      in.searches().empty() ? 0 : last_put(trace, in.searches().back().steps[0].base);
  return {Kind::not_reset,
          evidence("evidence.left-from-search", trace.line(input), trace.line(write)),
          {statement_at(loop), statement_at(clearing),
           statement_at(trace.enclosing(loop, SiteKind::round)),
           statement_at(!is_mark || in.is_made_once(made) ? made : 0),
           statement_at(seed > write ? seed : 0), statement_at(made), statement_at(input)},
          input};
}

}  // namespace

MaybeBreach check_content(const Inquiry& in, EventId content) {
  const Trace& trace = in.trace;
  const std::optional<Cell> cell = in.cells.content(content);
  const std::optional<int> value = trace.number(content);
  if (!cell || !value || *value == in.board.fish(*cell)) return std::nullopt;
  // It may be a copy that was rightly made before the last meal.
  const std::vector<EventId> route = trace.route(content);
  const auto is_fresh = [&](EventId id) {
    return id > in.divergence.begin && id < in.divergence.end && trace.is(id, SiteKind::load) &&
           in.cells.board_cell(id) == cell;
  };
  if (std::none_of(route.begin(), route.end(), is_fresh)) return std::nullopt;
  const Note fact =
      evidence("evidence.holds", trace.line(content), *cell, *value, in.board.fish(*cell));
  const bool is_from_input =
      *value == digit_at(in.hunt.run.board, *cell) - '0' && !trace.is_constant(content);
  EventId write = content;
  while (write != 0 && !trace.is(write, SiteKind::store)) write = trace[write].source;
  if (!is_from_input && write == 0) return std::nullopt;  // Another grid was taken for the board.

  if (*value == shark_digit) {
    if (*cell == in.board.shark() && in.size <= shark_digit) return std::nullopt;
    const EventId lead = is_from_input ? end_of_finding_the_nine(in, content) : write;
    return Breach{Kind::nine_left,
                  fact,
                  {statement_at(lead), statement_at(in.divergence.begin), statement_at(content)},
                  content};
  }
  // Within one search, a board may well serve as its own marks.
  if (!in.searches().empty() &&
      write > (*cell == in.board.shark() ? in.divergence.begin : in.searches()[0].begin()))
    return std::nullopt;
  const auto meals = std::span(in.hunt.meals).first(in.divergence.meals);
  const auto eaten = std::find_if(meals.begin(), meals.end(),
                                  [&](const TracedMeal& meal) { return meal.cell == *cell; });
  const EventId lead = !is_from_input ? write : eaten != meals.end() ? eaten->event : 0;
  return Breach{
      Kind::wrong_board,
      fact,
      {statement_at(lead), statement_at(in.creation_of_container(lead)), statement_at(content)},
      content};
}

MaybeBreach check_source(const Inquiry& in) {
  const Trace& trace = in.trace;
  if (!in.roles.ignores_input) return std::nullopt;
  const EventId found = in.first_between(0, trace.size(), [&](EventId id) {
    return trace.is(id, SiteKind::compare) && trace.number(trace.operand(id, 0)) == shark_digit &&
           trace.number(trace.operand(id, 1)) == shark_digit;
  });
  EventId nine = trace.origin(
      trace.operand(found, trace.is(trace.operand(found, 0), SiteKind::constant) ? 1 : 0));
  // Back through whatever split a text, to that text.
  for (int hops = 0; hops < 12 && !trace.is(nine, SiteKind::constant); ++hops) {
    while (trace.is(nine, SiteKind::part)) ++nine;
    const std::span<const EventId> operands =
        nine < trace.size() ? trace.operands(nine) : std::span<const EventId>();
    const auto data = std::find_if(operands.begin(), operands.end(), [&](EventId each) {
      return trace[each].source != 0 || trace.is(each, SiteKind::call);
    });
    if (data == operands.end()) break;
    nine = trace.origin(*data);
  }
  const EventId looking = found != 0 ? found : looks_for_nine(in);
  if (looking == 0) return std::nullopt;
  return Breach{Kind::ignores_input, {}, {statement_at(nine), statement_at(looking)}};
}

MaybeBreach check_limits(const Inquiry& in) {
  const Trace& trace = in.trace;
  if (!in.divergence.expected()) return std::nullopt;
  const int trip = in.divergence.survey.food[0].distance;
  // Anything up to this may be a size, an index or the number of directions.
  const int least = std::max(shark_digit, in.board.size() + 2);
  for (EventId id = in.divergence.end - 1; trip >= least && id > in.divergence.begin; --id) {
    for (int side = 0; side < 2 && trace.is(id, SiteKind::compare); ++side) {
      const EventId limit = trace.operand(id, side), count = trace.operand(id, 1 - side);
      const int bound = trace.number(limit).value_or(0), value = trace.number(count).value_or(0);
      if (bound > least && bound <= value && value <= trip + 1 &&
          trace.is(in.setter(limit), SiteKind::constant) &&
          trace.is(trace.origin(count), SiteKind::arith) &&
          !is_loop_variable(trace, trace[count].source))
        return Breach{Kind::small_infinity,
                      evidence("evidence.true-trip", *in.divergence.expected(), trip,
                               trace.line(id), value, bound),
                      {wrong_value(limit), statement_at(id)},
                      id};
    }
  }
  return std::nullopt;
}

MaybeBreach check_inputs(const Inquiry& in, EventId test) {
  for (const EventId input : inputs_of(in.trace, in.decider(test))) {
    if (MaybeBreach breach = check_content(in, input)) return breach;
    if (const EventId write = stale_write(in, input)) return not_reset(in, input, write);
  }
  return std::nullopt;
}

}  // namespace babyshark
