// Why the program took another fish than the one that the rules choose, or took none.
#include "audit/inquiry.h"
#include "core/grid.h"
#include "trace/library.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// "It ate (2,2), though (2,0) is as near and further left."
Note tell_loser(const Inquiry& in, const TracedMeal& meal) {
  const Cell expected = *in.divergence.expected();
  const std::optional<int> moves = in.divergence.distance_to(meal.cell);
  const int fewest = in.divergence.survey.food[0].distance;
  if (!moves) return evidence("evidence.loser-sealed", meal.cell);
  if (*moves > fewest) return evidence("evidence.loser-far", meal.cell, *moves, expected, fewest);
  return evidence(expected.row < meal.cell.row ? "evidence.loser-lower" : "evidence.loser-right",
                  meal.cell, expected);
}

bool is_exit(const Trace& trace, EventId id) {
  return trace.is(id, SiteKind::jump, "break") ||
         (trace.is(id, SiteKind::leave) && trace.site(id).loop != 0);
}

/// The `break` or `return` that ends the loop which this event is in, before the search goes on.
EventId exit_after(const Inquiry& in, EventId id) {
  const Trace& trace = in.trace;
  const EventId round = trace.enclosing(id, SiteKind::round);
  return in.first_between(id, trace[round].end, [&](EventId each) {
    return is_exit(trace, each) && trace.enclosing(each, SiteKind::round) == round;
  });
}

bool keeps_order(const Object& container) {
  const std::string type = lower_case(container.type);
  return has(type, "priority") || type.starts_with("tree");
}

/// A sort, a heap's push or a minimum that this container went through, or 0.
EventId ordering_of(const Inquiry& in, int container, EventId from, EventId to) {
  const Trace& trace = in.trace;
  return in.last_between(from, to + 20, [&](EventId id) {
    if (!trace.is(id, SiteKind::call) || trace[id].container != container) return false;
    return trace[id].action == Action::sort || trace[id].action == Action::pick ||
           trace.site(id).name.starts_with("heap") ||
           (keeps_order(trace.objects[container]) && trace[id].action != Action::none);
  });
}

/// The push that put this cell into the container since the last meal, or 0.
EventId push_of(const Inquiry& in, int container, Cell cell) {
  return in.last_between(in.divergence.begin, in.divergence.end, [&](EventId id) {
    return in.trace.is(id, SiteKind::push) && in.trace[id].container == container &&
           in.subject(id) == cell;
  });
}

/// Where the program's own comparator or key answered for these two items, or 0.
EventId comparison_of(const Inquiry& in, EventId first, EventId second) {
  const Trace& trace = in.trace;
  const std::string a = in.value_of(first), b = in.value_of(second);
  EventId key = 0;
  for (EventId id = std::min(first, second); id < in.divergence.end; ++id) {
    const Action action = action_named(trace.site(trace[id].source).name);
    if (!trace.is(id, SiteKind::enter) || action == Action::none ||
        trace.site(id).name == trace.site(trace[id].source).name)
      continue;
    std::set<std::string> arguments;
    for (EventId each = id + 1; each < trace[id].end && trace.site(each).kind == SiteKind::param;
         ++each) {
      if (trace.is(each, SiteKind::param)) arguments.insert(in.value_of(each));
    }
    arguments.erase("");
    if (arguments.contains(a) && arguments.contains(b)) return trace[id].end - 1;
    if (arguments.size() == 1 && (arguments.contains(a) || arguments.contains(b)))
      key = trace[id].end - 1;
  }
  return key;
}

/// Both fish were put into `container`, and the wrong one was taken out by `take`.
MaybeCause explain_pick(const Inquiry& in, const TracedMeal& meal, EventId winner, EventId loser,
                        EventId take) {
  const Trace& trace = in.trace;
  const int container = trace[winner].container;
  const EventId ordering = ordering_of(in, container, std::min(winner, loser), take);
  const Note both =
      evidence("evidence.both-listed", trace.line(loser), meal.cell, *in.divergence.expected());
  if (ordering == 0) {
    const EventId late = ordering_of(in, container, take, in.divergence.end);
    return in.blame(
        Kind::unsorted, {trace.line(take), trace.line(late != 0 ? late : loser)},
        {both, evidence("evidence.takes-unsorted", trace.line(take)), tell_loser(in, meal)});
  }
  const bool makes_copy = trace.object(ordering) != 0 && trace.object(ordering) != container &&
                          trace[ordering].action == Action::sort;
  if (makes_copy && trace[take].container == container) {
    return in.blame(Kind::sort_discarded, {trace.line(ordering), trace.line(take)},
                    {evidence("evidence.sorted-copy", trace.line(ordering), trace.line(take)),
                     tell_loser(in, meal)});
  }
  const EventId comparison = comparison_of(in, winner, loser);
  // With no key and no comparator, the order is that of the items' own fields.
  const bool is_plain =
      comparison == 0 && !is_any_of(trace.site(ordering).name, {"max", "max_element"}) &&
      trace[ordering].operand_count <=
          (trace.site(ordering).name.starts_with("heap") || trace[ordering].action != Action::none
               ? 2
               : 1) &&
      trace.object(winner) != 0 && !trace.site(ordering).text.ends_with("True)");
  const EventId last_taken = trace.is(take, SiteKind::removal) && trace.site(take).name == "pop" &&
                                     trace[ordering].action == Action::sort
                                 ? take
                                 : 0;
  const int line = trace.line(comparison != 0   ? comparison
                              : last_taken != 0 ? last_taken
                              : is_plain        ? winner
                                                : ordering);
  const Note items = in.value_of(winner).empty() || in.value_of(loser).empty()
                         ? both
                         : evidence("evidence.put-first", trace.line(take), in.value_of(winner),
                                    in.value_of(loser));
  return in.blame(Kind::wrong_order, {line, trace.line(ordering), trace.line(take)},
                  {items, tell_loser(in, meal)});
}

/// A test that weighs one fish against the best so far: it reads neither the board nor the marks.
bool is_contest(const Inquiry& in, EventId test) {
  const Trace& trace = in.trace;
  const EventId compare = in.decider(test);
  if (!trace.is(compare, SiteKind::compare) || trace.site(compare).name.ends_with("in"))
    return false;
  return std::none_of(trace.operands(compare).begin(), trace.operands(compare).end(),
                      [&](EventId operand) {
                        return in.cells.content(operand) || trace.is(operand, SiteKind::constant);
                      }) &&
         std::any_of(trace.operands(compare).begin(), trace.operands(compare).end(),
                     [&](EventId operand) {
                       const EventId write = trace[operand].source;
                       return !in.cells.indexed(operand) && write != 0 &&
                              trace.enclosing(write, SiteKind::round) !=
                                  trace.enclosing(test, SiteKind::round);
                     });
}

/// The best fish so far is kept in variables, and `write` made the eaten one the best.
MaybeCause explain_contest(const Inquiry& in, const TracedMeal& meal, EventId write) {
  const Trace& trace = in.trace;
  const Cell expected = *in.divergence.expected();
  const EventId own_round = trace.enclosing(write, SiteKind::round);
  const EventId rival = in.last_between(in.divergence.begin, in.divergence.end, [&](EventId id) {
    return trace.is(id, SiteKind::test) && trace.site(id).loop == trace.site(write).loop &&
           trace.site(id).loop != 0 && is_contest(in, id) &&
           trace.line(id) >= trace.line(in.test_before(write)) - 12 && in.subject(id) == expected &&
           trace.enclosing(id, SiteKind::round) != own_round &&
           trace.line(id) > trace.line(in.first_between(own_round, write, [&](EventId each) {
             return in.cells.content(each).has_value();
           })) - 1;
  });
  if (rival == 0) return std::nullopt;
  const EventId test = in.decider(rival > write ? rival : in.test_before(write));
  const Note outcome =
      rival > write ? evidence("evidence.kept-best", meal.cell, expected)
                    : evidence("evidence.replaced-best", trace.line(write), expected, meal.cell);
  return in.blame(Kind::wrong_order, {trace.line(test), trace.line(write)},
                  {in.values_seen(test), outcome, tell_loser(in, meal)});
}

/// The fish was reached, and then not taken for food.
MaybeCause explain_overlooked(const Inquiry& in, Cell cell, bool is_certain) {
  const Trace& trace = in.trace;
  const SizeTest* const tested = in.food_test(cell);
  if (tested == nullptr) return std::nullopt;
  if (MaybeCause cause = check_content(in, tested->content)) return cause;
  const EventId round = trace.enclosing(tested->compare, SiteKind::round);
  const EventId last =
      in.decider(in.last_between(tested->compare, trace[round].end, [&](EventId id) {
        return trace.is(id, SiteKind::test) && trace.enclosing(id, SiteKind::round) == round;
      }));
  return in.blame(Kind::overlooks_food, {trace.line(last != 0 ? last : tested->compare)},
                  {in.values_seen(last != 0 ? last : tested->compare),
                   evidence("evidence.is-food", cell, in.board.fish(cell), in.size)},
                  is_certain);
}

}  // namespace

MaybeCause explain_early_exit(const Inquiry& in, const TracedSearch& search) {
  const Trace& trace = in.trace;
  if (!in.divergence.expected()) return std::nullopt;
  const Cell expected = *in.divergence.expected();
  const TracedMeal* const meal = in.meal();
  const SizeTest* const found = meal != nullptr ? in.food_test(meal->cell) : nullptr;
  if (found != nullptr && found->compare >= search.steps.back().begin && meal->cell != expected) {
    const EventId exit = exit_after(in, found->compare);
    const EventId put = last_put(trace, meal->at);
    const EventId waiting = put != 0 ? push_of(in, trace[put].container, expected) : 0;
    if (waiting != 0 &&
        ordering_of(in, trace[put].container, in.divergence.begin, found->compare) != 0) {
      const EventId take = in.last_between(put, found->compare, [&](EventId id) {
        return trace.is(id, SiteKind::removal) && trace[id].container == trace[put].container;
      });
      return explain_pick(
          in, *meal, trace.object(put) != 0 ? put : push_of(in, trace[put].container, meal->cell),
          waiting, take != 0 ? take : found->compare);
    }
    const bool is_reached =
        std::any_of(search.steps.begin(), search.steps.end(),
                    [&](const Step& step) { return step.to == expected && step.entered; });
    return in.blame(
        Kind::first_fish,
        {trace.line(exit != 0 ? exit : found->compare), trace.line(found->compare),
         trace.line(meal->event)},
        {tell_loser(in, *meal),
         evidence(is_reached ? "evidence.still-queued" : "evidence.not-yet-reached", expected)});
  }
  const Step& last = search.steps.back();
  const EventId exit = in.first_between(last.begin, in.divergence.end, [&](EventId id) {
    return is_exit(trace, id) &&
           trace.site(id).function ==
               trace.site(trace.enclosing(last.begin, SiteKind::round)).function;
  });
  const EventId outer =
      trace.enclosing(trace.enclosing(last.begin, SiteKind::round), SiteKind::round);
  const bool is_in_search =
      exit != 0 && (trace.site(exit).loop == trace[outer].site || trace.is_within(exit, outer));
  const EventId test =
      in.decider(is_in_search ? in.test_before(exit)
                              : in.first_between(last.end - 1, in.divergence.end, [&](EventId id) {
                                  return trace.is(id, SiteKind::test) &&
                                         trace.site(id).loop == trace[outer].site;
                                }));
  return in.blame(Kind::search_cut_short, {trace.line(test), is_in_search ? trace.line(exit) : 0},
                  {in.values_seen(test), evidence("evidence.ended-before", expected)},
                  is_in_search);
}

MaybeCause explain_choice(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  if (!in.divergence.expected()) return std::nullopt;
  const Cell expected = *in.divergence.expected();
  std::vector<EventId> route = trace.route(meal.at.row);
  for (const EventId id : trace.route(meal.at.col)) route.push_back(id);
  if (meal.at.row == 0) route = trace.route(trace.operand(meal.event + 1, 1));
  for (const EventId number : meal.at.row == 0 ? trace.numbers_in(trace.operand(meal.event + 1, 1))
                                               : std::vector<EventId>{}) {
    for (const EventId id : trace.route(number)) route.push_back(id);
  }
  std::sort(route.rbegin(), route.rend());
  std::erase_if(route, [&](EventId id) { return id < in.divergence.begin; });

  for (auto at = route.begin(); at != route.end(); ++at) {
    const EventId id = *at;
    const bool is_write =
        trace.site(id).kind == SiteKind::write || trace.site(id).kind == SiteKind::store;
    if (is_write && trace.site(id).guard != 0 && trace.site(id).loop != 0 &&
        is_contest(in, in.test_before(id))) {
      if (MaybeCause cause = explain_contest(in, meal, id)) return cause;
    }
    if (!trace.is(id, SiteKind::push) || in.roles.frontier.contains(trace[id].site)) continue;
    const EventId loser = push_of(in, trace[id].container, expected);
    const EventId winner = push_of(in, trace[id].container, meal.cell);
    EventId take = 0;
    for (auto later = route.begin(); later != at; ++later) {
      const int from = trace[*later].container;
      const bool takes = !trace.is(*later, SiteKind::part) ||
                         trace.site(*later).kind != SiteKind::call ||
                         trace.is(*later, SiteKind::removal);
      if (takes && !trace.is(*later, SiteKind::push) &&
          (from == trace[id].container || trace.objects[from].copy_of == trace[id].container))
        take = *later;
    }
    if (take == 0 && at != route.begin()) take = at[-1];
    if (loser != 0 && winner != 0) return explain_pick(in, meal, winner, loser, take);
  }
  const SizeTest* const found = in.food_test(meal.cell);
  const SizeTest* const missed = in.food_test(expected);
  const bool was_tested_alike =
      found != nullptr && missed != nullptr &&
      std::any_of(in.size_tests().begin(), in.size_tests().end(), [&](const SizeTest& test) {
        return test.cell == expected && trace[test.compare].site == trace[found->compare].site;
      });
  if (!was_tested_alike && !in.searches().empty()) {
    const bool stops_at_it =
        found != nullptr && found->compare >= in.searches().back().steps.back().begin;
    if (stops_at_it || missed == nullptr) return explain_early_exit(in, in.searches().back());
  }
  if (MaybeCause cause = explain_overlooked(in, expected, was_tested_alike)) return cause;
  return found != nullptr
             ? in.blame(Kind::wrong_order, {trace.line(found->compare), trace.line(meal.event)},
                        {tell_loser(in, meal)}, false)
             : std::nullopt;
}

MaybeCause explain_stop(const Inquiry& in) {
  const Trace& trace = in.trace;
  const Cell expected = *in.divergence.expected();
  const Note left = evidence("evidence.food-left", expected, in.divergence.survey.food[0].distance);
  const SizeTest* const tested = in.food_test(expected);
  // A fish that was handed on is dropped by whatever ends the hunt. Otherwise it was overlooked.
  const EventId round = tested != nullptr ? trace.enclosing(tested->compare, SiteKind::round) : 0;
  const EventId last_test = in.last_between(round, trace[round].end, [&](EventId id) {
    return trace.is(id, SiteKind::test) && trace.enclosing(id, SiteKind::round) == round;
  });
  const bool handed_on = in.first_between(last_test, trace[round].end, [&](EventId id) {
    return (trace.is(id, SiteKind::push) && !in.roles.frontier.contains(trace[id].site)) ||
           trace.is(id, SiteKind::leave) ||
           (trace.is(id, SiteKind::write) && trace.site(id).guard != 0 &&
            trace.site(id).guard != trace.site(round).guard);
  }) != 0;
  if (tested != nullptr && !handed_on) return explain_overlooked(in, expected, true);

  const EventId end = in.hunt.answer_print != 0 ? in.hunt.answer_print : in.divergence.end;
  const EventId test = in.last_between(in.divergence.begin, end,
                                       [&](EventId id) { return trace.is(id, SiteKind::test); });
  const EventId decider = in.decider(test);
  return in.blame(Kind::stops_early, {trace.line(decider), trace.line(test)},
                  {in.values_seen(decider), left}, tested == nullptr);
}

}  // namespace babyshark
