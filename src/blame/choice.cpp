#include "blame/choice.h"

#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The writes and pushes under a test in a loop that handed the eaten fish on, in order of time.
std::vector<EventId> handlings_of(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  std::vector<EventId> route = trace.route(meal.at.row);
  std::erase_if(route, [&](EventId id) {
    const Site& site = trace.site(id);
    return id <= std::max(in.divergence.begin, in.cells.input_end()) ||
           (!assigns(site) && !trace.is(id, SiteKind::push)) || site.loop == 0 ||
           trace.sites[site.guard].line <= trace.sites[site.loop].line ||
           in.roles.frontier.contains(trace[id].site) ||
           trace.is_within(meal.event, trace.enclosing(id, SiteKind::round));
  });
  return {route.rbegin(), route.rend()};
}

/// The first test after the last search, which should tell whether it found a fish.
EventId test_of_result(const Inquiry& in, EventId until) {
  const EventId searched =
      std::max({in.divergence.begin, in.searches().empty() ? 0 : in.searches().back().end() - 1,
                in.size_tests().empty() ? 0 : in.size_tests().back().compare});
  return in.first_between(searched, until, [&](EventId id) {
    return in.trace.is(id, SiteKind::test) && in.is_beside(id, until);
  });
}

/// The test that kept the fish from that site. A fish may be weighed again from another side, so it
/// is of the round that got furthest.
EventId test_that_dropped(const Inquiry& in, Cell fish, int site) {
  const Trace& trace = in.trace;
  EventId furthest = 0;
  for (EventId id = std::max(in.divergence.begin, in.cells.input_end()); id < in.divergence.end;
       ++id) {
    if (trace.is(id, SiteKind::test) && trace.site(id).loop == trace.sites[site].loop &&
        trace[id].site < site && trace[id].site > trace[furthest].site && in.subject(id) == fish)
      furthest = id;
  }
  return furthest;
}

/// The last event of the program's own comparator or key, when it was given that item. Or 0.
EventId comparator_for(const Inquiry& in, EventId winner, EventId loser, EventId until) {
  const Trace& trace = in.trace;
  const std::set<std::string> items = {in.value_of(winner), in.value_of(loser)};
  const EventId call = in.last_between(std::min(winner, loser), until, [&](EventId id) {
    if (!trace.is(id, SiteKind::enter) || !is_in_callback(trace, id + 1)) return false;
    int known = 0, others = 0;
    for (EventId each = id + 1; trace.site(each).kind == SiteKind::param; ++each) {
      if (trace.is(each, SiteKind::param) && !in.value_of(each).empty())
        ++(items.contains(in.value_of(each)) ? known : others);
    }
    return known > 0 && others == 0;
  });
  return call != 0 ? trace[call].end - 1 : 0;
}

/// Both fish went into one list, and the wrong one came out of it.
std::vector<Lead> leads_in_list(const Inquiry& in, const TracedMeal& meal, EventId winner,
                                EventId loser) {
  const Trace& trace = in.trace;
  const int list = trace[winner].container;
  const auto is_on_list = [&](EventId id) {
    return trace[id].container == list || trace.objects[trace[id].container].copy_of == list;
  };
  const EventId ordering = in.last_between(std::min(winner, loser), meal.event, [&](EventId id) {
    return is_on_list(id) && is_ordering(trace, id);
  });
  const EventId take =
      in.first_between(std::max({winner, loser, ordering}), meal.event, [&](EventId id) {
        return is_on_list(id) && !in.is_listing(id) && trace[id].action != Action::push &&
               !trace.is(id, SiteKind::part) && !is_in_callback(trace, id);
      });
  return {statement_at(comparator_for(in, winner, loser, meal.event)), statement_at(ordering),
          statement_at(take), statement_at(winner)};
}

std::vector<Lead> leads_to_choice(const Inquiry& in, const TracedMeal& meal, Cell expected) {
  const Trace& trace = in.trace;
  const auto twin_of = [&](EventId id, Cell fish) {
    return in.last_between(in.divergence.begin, meal.event, [&](EventId each) {
      return trace[each].site == trace[id].site && trace[each].kind == trace[id].kind &&
             in.subject(each) == fish;
    });
  };
  // The expected fish is lost at the first line that handled only the eaten one, or replaced it.
  std::vector<Lead> leads;
  for (const EventId id : handlings_of(in, meal)) {
    const EventId twin = twin_of(id, expected);
    const EventId dropping = twin != 0 ? 0 : test_that_dropped(in, expected, trace[id].site);
    if (dropping != 0 || !in.is_listing(id))
      return {wrong_test(dropping), wrong_test(in.test_before(id)), statement_at(id)};
    if (twin != 0) leads = leads_in_list(in, meal, id, twin);
  }
  if (!leads.empty()) return leads;
  // C++ copies a struct out of a list with no word of where from. That list may be the queue.
  for (const bool is_frontier : {false, true}) {
    const EventId winner = in.last_between(in.divergence.begin, meal.event, [&](EventId id) {
      return in.is_listing(id) && in.roles.frontier.contains(trace[id].site) == is_frontier &&
             in.subject(id) == meal.cell;
    });
    if (const EventId loser = winner != 0 ? twin_of(winner, expected) : 0)
      return leads_in_list(in, meal, winner, loser);
  }
  return {};
}

/// The first test about the fish whose branch sets or lists something, and never ran. Or 0.
EventId never_passed(const Inquiry& in, Cell fish) {
  const Trace& trace = in.trace;
  std::vector<bool> ran(trace.sites.size());
  for (const Event& event : trace.events) ran[event.site] = true;
  std::set<int> lines;
  for (std::size_t index = 1; index < ran.size(); ++index) {
    const Site& site = trace.sites[index];
    if (!ran[index] && (assigns(site) || site.action == Action::push))
      lines.insert(trace.sites[site.guard].line);
  }
  return in.first_between(0, trace.size(), [&](EventId id) {
    return trace.is(id, SiteKind::test) && lines.contains(trace.line(id)) && in.subject(id) == fish;
  });
}

}  // namespace

MaybeBreach check_food(const Inquiry& in, const TracedMeal& meal) {
  const int fish = in.board.fish(meal.cell);
  if (is_edible(fish, in.size)) return std::nullopt;
  const int line = in.trace.line(meal.event);
  const std::vector<EventId> handlings = handlings_of(in, meal);
  const EventId weighing = in.food_test(meal.cell);
  // Water rightly passes the test of whether a cell may be entered. The test for food comes later.
  const EventId admitting = fish == 0 && !handlings.empty() && in.is_listing(handlings[0])
                                ? in.test_before(handlings[0])
                                : 0;
  return Breach{
      Kind::eats_inedible,
      fish == 0 ? evidence("evidence.eats-water", line, meal.cell)
                : evidence("evidence.eats-big", line, meal.cell, fish, in.size),
      {wrong_test(admitting), wrong_test(weighing), wrong_test(test_of_result(in, meal.event)),
       statement_at(meal.event), wrong_value(meal.at.row)}};
}

MaybeBreach check_reach(const Inquiry& in, const TracedMeal& meal) {
  if (in.divergence.distance_to(meal.cell)) return std::nullopt;
  const std::vector<EventId> handlings = handlings_of(in, meal);
  return Breach{Kind::unreached_fish,
                evidence("evidence.loser-sealed", meal.cell),
                {wrong_test(handlings.empty() ? 0 : in.test_before(handlings.back())),
                 wrong_test(test_of_result(in, meal.event)), wrong_test(in.food_test(meal.cell))}};
}

Note compare_with_expected(const Inquiry& in, const TracedMeal& meal) {
  const auto [fewest, expected] = in.divergence.survey.food[0];
  const int moves = in.divergence.distance_to(meal.cell).value_or(0);
  if (moves > fewest) return evidence("evidence.loser-far", meal.cell, moves, expected, fewest);
  return evidence(expected.row < meal.cell.row ? "evidence.loser-lower" : "evidence.loser-right",
                  meal.cell, expected);
}

Breach wrong_choice(const Inquiry& in, const TracedMeal& meal) {
  Breach breach = {Kind::wrong_order, compare_with_expected(in, meal),
                   leads_to_choice(in, meal, in.divergence.survey.food[0].cell)};
  breach.leads.push_back(wrong_test(in.food_test(meal.cell)));
  breach.leads.push_back(statement_at(meal.event));
  return breach;
}

Breach early_stop(const Inquiry& in) {
  const Trace& trace = in.trace;
  const Survey::Food food = in.divergence.survey.food[0];
  const Cell fish = food.cell;
  const EventId end = in.hunt.answer_print != 0 ? in.hunt.answer_print : in.divergence.end;
  // It is lost at the first line that hands on a fish in other runs, and did not run for this one.
  EventId dropping = 0;
  for (const int site : in.roles.candidate) {
    const auto handles = [&](EventId id) {
      return trace[id].site == site && in.subject(id) == fish;
    };
    if (dropping == 0 && trace.sites[site].loop != 0 && !in.roles.frontier.contains(site) &&
        in.first_between(in.divergence.begin, end, handles) == 0)
      dropping = test_that_dropped(in, fish, site);
  }
  return {Kind::stops_early,
          evidence("evidence.food-left", fish, food.distance),
          {wrong_test(dropping), wrong_test(never_passed(in, fish)),
           wrong_test(in.last_test_between(in.divergence.begin, end)),
           wrong_test(in.food_test(fish)), statement_at(in.divergence.begin)}};
}

}  // namespace babyshark
