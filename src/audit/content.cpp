// What the program's board holds, against what it should; and whether what it ate is food.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The last line of what the program does on finding the 9, after which it should clear the cell.
int line_that_finds_the_nine(const Inquiry& in) {
  const Trace& trace = in.trace;
  const Cell start = in.hunt.run.board.shark();
  const EventId until = in.hunt.size_tests.empty() ? trace.size() : in.hunt.size_tests[0].compare;
  const EventId found = in.first_between(0, until, [&](EventId id) {
    const bool has_nine = trace.number(trace.operand(id, 0)) == shark_digit ||
                          trace.number(trace.operand(id, 1)) == shark_digit;
    const bool is_this_cell = in.cells.content(trace.operand(id, 0)) == start ||
                              in.cells.content(trace.operand(id, 1)) == start;
    return has_nine && trace.is(id, SiteKind::compare) &&
           trace.number(id) == (trace.site(id).name == "!=" ? 0 : 1) &&
           (trace.site(id).name == "in" ||
            (is_this_cell &&
             trace.number(trace.operand(id, 0)) == trace.number(trace.operand(id, 1))));
  });
  const EventId test =
      in.first_between(found, found + 3, [&](EventId id) { return trace.is(id, SiteKind::test); });
  int line = trace.line(found);
  if (found == 0) {
    line = trace.line(in.first_between(0, until, [&](EventId id) {
      return trace.is(id, SiteKind::call) && trace.site(id).name.starts_with("index");
    }));
  }
  for (EventId id = test + 1; test != 0 && id < trace.size(); ++id) {
    if (trace.is(id, SiteKind::constant)) continue;
    if (trace.site(id).guard != trace[test].site || trace.is(id, SiteKind::jump)) break;
    line = std::max(line, trace.line(id));
  }
  return line;
}

MaybeCause explain_nine(const Inquiry& in, EventId content, Cell cell) {
  const Trace& trace = in.trace;
  const Note holds = evidence("evidence.still-holds", trace.line(content), cell, shark_digit);
  const Kind kind = in.size > shark_digit ? Kind::nine_as_food : Kind::nine_left;
  if (!in.cells.content(trace.origin(content))) {  // The program wrote it.
    EventId write = content;
    while (trace[write].source != 0 && !trace.is(write, SiteKind::store))
      write = trace[write].source;
    return in.blame(kind, {trace.line(write), trace.line(content)},
                    {holds, evidence("evidence.written-on", trace.line(write))});
  }
  // A program that writes the 9 at each meal means to clear the old one there.
  const EventId meal = in.divergence.begin;
  if (trace.is(meal, SiteKind::store) && trace.number(meal) == shark_digit)
    return in.blame(Kind::nine_trail, {trace.line(meal), trace.line(content)},
                    {holds, evidence("evidence.never-cleared")});
  const int line = line_that_finds_the_nine(in);
  return in.blame(kind, {line != 0 ? line : trace.line(content), trace.line(content)},
                  {holds, evidence("evidence.never-cleared")}, line != 0);
}

MaybeCause explain_content(const Inquiry& in, EventId content) {
  const Trace& trace = in.trace;
  const std::optional<Cell> cell = in.cells.content(content);
  const std::optional<int> value = trace.number(content);
  if (!cell || !value || *value == in.board.fish(*cell)) return std::nullopt;
  if (*value == shark_digit) {
    const bool is_harmless = *cell == in.board.shark() && in.size <= shark_digit;
    return is_harmless ? std::nullopt : explain_nine(in, content, *cell);
  }
  const bool is_as_input = *value == in.hunt.run.board.fish(*cell) &&
                           !trace.is(trace.origin(content), SiteKind::constant);
  if (is_as_input) {
    const auto meals = std::span(in.hunt.meals).first(in.divergence.meals);
    const auto eaten = std::find_if(meals.begin(), meals.end(),
                                    [&](const TracedMeal& meal) { return meal.cell == *cell; });
    if (eaten == meals.end()) return std::nullopt;
    return in.blame(Kind::fish_not_removed, {trace.line(eaten->event), trace.line(content)},
                    {evidence("evidence.still-holds", trace.line(content), *cell, *value),
                     evidence("evidence.was-eaten", eaten - meals.begin() + 1),
                     trace.is(eaten->event, SiteKind::store) &&
                             in.cells.grid_of(eaten->event) != in.cells.grid_of(content) &&
                             trace.is(content, SiteKind::load)
                         ? evidence("evidence.other-copy", trace.line(eaten->event))
                         : Note{}});
  }
  EventId write = content;
  while (write != 0 && !trace.is(write, SiteKind::store)) write = trace[write].source;
  // Within one search, a board may well serve as its own marks.
  if (write > in.divergence.begin && !in.searches().empty() && *value > original_max_fish)
    return std::nullopt;
  const int grid = in.cells.grid_of(write);
  const EventId copy = in.creation_of_container(write);
  const bool shares_rows = trace.objects[grid].copy_of != 0 && in.cells.written_keys(write) &&
                           copy > in.cells.input_end() &&
                           trace.objects[trace[write].container].created < copy &&
                           in.cells.grid_of(content) != grid;
  if (shares_rows) {
    return in.blame(
        Kind::shallow_copy, {trace.line(copy), trace.line(write), trace.line(content)},
        {evidence("evidence.holds-other", trace.line(content), *cell, *value, in.board.fish(*cell)),
         evidence("evidence.written-on", trace.line(write))});
  }
  return in.blame(
      Kind::cell_overwritten, {trace.line(write), trace.line(content)},
      {evidence("evidence.holds-other", trace.line(content), *cell, *value, in.board.fish(*cell)),
       evidence("evidence.written-on", trace.line(write))});
}

}  // namespace

MaybeCause check_content(const Inquiry& in, EventId content) {
  return taking_effect_at(content, explain_content(in, content));
}

MaybeCause check_next_fish(const Inquiry& in) {
  const std::optional<Cell> expected = in.divergence.expected();
  const EventId read = in.first_between(in.divergence.begin, in.divergence.end, [&](EventId id) {
    return expected && in.trace.is(id, SiteKind::load) && in.cells.board_cell(id) == expected;
  });
  return check_content(in, read);
}

MaybeCause check_food(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  const int fish = in.board.fish(meal.cell);
  if (is_edible(fish, in.size)) return std::nullopt;
  const Note eats =
      fish == 0 ? evidence("evidence.eats-water", trace.line(meal.event), meal.cell)
                : evidence("evidence.eats-big", trace.line(meal.event), meal.cell, fish, in.size);
  // The test that let it in may have been for another cell, if the meal is not where it was found.
  const EventId test = in.food_test(meal.cell);
  if (test == 0) {
    const EventId origin = trace.origin(meal.at.row);
    const bool is_default = trace.is(origin, SiteKind::constant);
    const EventId before = in.decider(in.test_before(meal.event));
    return in.blame(Kind::eats_inedible,
                    {trace.line(is_default ? before : meal.event), trace.line(meal.event)},
                    {eats, evidence("evidence.never-compared", meal.cell)}, false);
  }
  if (MaybeCause cause = check_content(in, in.content_in(test))) return cause;
  // Water rightly passes the test of whether a cell may be entered. The test for food comes later.
  const std::string& relation = trace.site(test).name;
  const bool content_is_first = in.content_in(test) == trace.operand(test, 0);
  const bool is_for_passing = fish == 0 && (content_is_first ? is_any_of(relation, {"<=", ">"})
                                                             : is_any_of(relation, {">=", "<"}));
  const EventId round = trace.enclosing(test, SiteKind::round);
  const EventId listing =
      in.first_between(test, is_for_passing ? trace[round].end : 0, [&](EventId id) {
        return in.is_listing(id) && in.roles.candidate.contains(trace[id].site) &&
               !in.roles.frontier.contains(trace[id].site);
      });
  const EventId admitting = listing != 0 ? in.decider(in.test_before(listing)) : test;
  return in.blame(Kind::eats_inedible, {trace.line(admitting), trace.line(meal.event)},
                  {in.values_seen(admitting), eats});
}

}  // namespace babyshark
