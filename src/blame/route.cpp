#include "blame/route.h"

#include "blame/choice.h"
#include "core/grid.h"
#include "observe/decisions.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

struct Arrival {
  int moves = 0;
  const Step* step = nullptr;  // Null at the start.
};

using Arrivals = std::map<Cell, Arrival>;

/// The first arrival at each cell. The target need not be queued, as many searches take a fish on
/// sight: it is enough that the step finds it to be food, or does something with it.
Arrivals arrivals_of(const Inquiry& in, const TracedSearch& search, Cell target) {
  const Trace& trace = in.trace;
  const auto takes = [&](EventId id) {
    const EventId content = in.content_in(id);
    const bool is_smaller = content != 0 && in.roles.size_operand.contains(trace[id].site) &&
                            trace.number(id) == 1 &&
                            trace.site(id).name == (content == trace.operand(id, 0) ? "<" : ">");
    // A program that never goes on from a cell gains nothing by marking one.
    const bool stores =
        trace.is(id, SiteKind::store) && !(in.roles.frontier.empty() && in.cells.indexed(id));
    return is_smaller || stores || trace.is(id, SiteKind::push) ||
           (trace.is(id, SiteKind::leave) && trace.site(id).guard != 0);
  };
  Arrivals arrivals = {{search.start(), {}}};
  for (const Step& step : search.steps) {
    if (!arrivals.contains(step.from) || arrivals.contains(step.to)) continue;
    if (step.entered || (step.to == target && in.first_between(step.begin, step.end, takes) != 0))
      arrivals.emplace(step.to, Arrival{arrivals[step.from].moves + 1, &step});
  }
  return arrivals;
}

/// The step's last comparison of that coordinate, or 0.
EventId bounds_test(const Inquiry& in, const Step& step, EventId coordinate) {
  const Trace& trace = in.trace;
  const EventId sum = trace.origin(coordinate);
  return in.last_between(sum, step.begin, [&](EventId id) {
    return trace.is(id, SiteKind::compare) &&
           (trace.origin(trace.operand(id, 0)) == sum || trace.origin(trace.operand(id, 1)) == sum);
  });
}

/// To the tables of directions, and the sums that use them.
std::vector<Lead> leads_to_directions(const Step& step, bool is_row_wrong) {
  return {wrong_value(is_row_wrong ? step.offset.row : step.offset.col),
          wrong_value(is_row_wrong ? step.offset.col : step.offset.row),
          wrong_value(is_row_wrong ? step.at.row : step.at.col)};
}

MaybeBreach check_step(const Inquiry& in, const Step& step) {
  if (straight_distance(step.from, step.to) != 1)
    return Breach{Kind::directions, evidence("evidence.jumps", step.from, step.to),
                  leads_to_directions(step, std::abs(step.to.row - step.from.row) > 1), step.begin};
  if (!in.board.contains(step.to)) {
    const bool is_row_off = !in.board.contains({step.to.row, 0});
    return Breach{Kind::leaves_the_board,
                  evidence("evidence.steps-off", step.from, step.to),
                  {wrong_test(bounds_test(in, step, is_row_off ? step.at.row : step.at.col)),
                   statement_at(bounds_test(in, step, is_row_off ? step.at.col : step.at.row)),
                   statement_at(step.begin)},
                  step.begin};
  }
  const int fish = in.board.fish(step.to);
  if (is_passable(fish, in.size) || !step.entered) return std::nullopt;
  const EventId until = step.push != 0 ? step.push : step.end;
  const EventId weighing =
      in.last_between(step.begin, until, [&](EventId id) { return in.content_in(id) != 0; });
  return Breach{Kind::enters_bigger_fish,
                evidence("evidence.passes-big", step.to, fish, in.size),
                {wrong_test(weighing), wrong_test(in.last_test_between(step.begin, until)),
                 statement_at(step.push)},
                weighing != 0 ? weighing : step.push};
}

/// The search goes on from a far cell while a near one waits: see where it takes its next cell.
Breach long_route(const Inquiry& in, const TracedSearch& search, Cell cell,
                  const Arrival& arrival) {
  const Trace& trace = in.trace;
  const Step& last = search.steps.back();
  const EventId expansion = expansion_of(trace, last);
  const EventId take =
      in.first_between(expansion, expansion != 0 ? last.begin : 0, [&](EventId id) {
        return trace[id].action == Action::take || trace[id].action == Action::peek;
      });
  return {Kind::depth_first,
          evidence("evidence.long-route", cell, arrival.moves,
                   in.divergence.distance_to(cell).value_or(0)),
          {statement_at(take), statement_at(last_put(trace, last.base)), statement_at(expansion)}};
}

MaybeBreach refused(const Inquiry& in, const Step& step) {
  // With no queue recognised, a cell that is put anywhere may have been entered.
  const auto hands_on = [&](EventId id) { return is_put(in.trace, id) && !in.cells.indexed(id); };
  if (in.roles.frontier.empty() && in.first_between(step.begin, step.end, hands_on) != 0)
    return std::nullopt;
  const EventId marking = in.last_between(step.begin, step.end, [&](EventId id) {
    return in.trace.is(id, SiteKind::store) && in.cells.indexed(id) == step.to;
  });
  const EventId test = refusing_test(in, step);
  const EventId mark = mark_read_by(in, test);
  // A mark that was set for another cell is in a shared row, or under a shared key.
  std::optional<Cell> marked =
      in.trace.is(mark, SiteKind::store) ? in.cells.indexed(mark) : in.subject(mark);
  if (marked == step.to) marked.reset();
  const EventId look = in.last_between(step.begin - 1, marked ? test + 1 : 0,
                                       [&](EventId id) { return mark_found_by(in, id) == mark; });
  const bool has_rows = in.cells.written_keys(look).has_value();
  const EventId key =
      has_rows ? 0 : in.trace.operand(look, in.trace.is(look, SiteKind::compare) ? 0 : 1);
  const EventId rows =
      has_rows && marked && marked->col == step.to.col ? in.creation_of_container(look) : 0;
  return Breach{Kind::refuses_cell,
                evidence("evidence.refused", step.from, step.to),
                {statement_at(marking), statement_at(rows), wrong_value(key),
                 statement_at(marked ? mark : 0), wrong_test(test)},
                test};
}

/// It went on from a cell, by `sibling` and perhaps other steps, and never looked at `to`.
Breach never_looked(const Inquiry& in, const Step& sibling, Cell to) {
  const Trace& trace = in.trace;
  const EventId row_sum = trace.origin(sibling.at.row), col_sum = trace.origin(sibling.at.col);
  const EventId round = trace.enclosing(std::max(row_sum, col_sum), SiteKind::round);
  const bool has_loop = sibling.offset.row != 0 && sibling.offset.col != 0;
  const EventId expansion = has_loop ? trace[round].scope : round;
  // Its coordinates may have been worked out, and then have failed a test of the bounds.
  Coordinates at;
  std::multiset<int> rows;
  const EventId computed = in.first_between(expansion, trace[expansion].end, [&](EventId id) {
    if (trace[id].site == trace[row_sum].site) at.row = id;
    if (trace[id].site == trace[col_sum].site) at.col = id;
    if (at.row == 0 || at.col == 0) return false;
    const Cell cell = in.cells.cell_at(std::exchange(at, {}));
    rows.insert(cell.row);
    return cell == to;
  });
  const EventId own = has_loop ? trace.enclosing(computed, SiteKind::round) : expansion;
  const EventId exit = in.first_between(expansion, trace[expansion].end, [&](EventId id) {
    return trace.is(id, SiteKind::jump, "break") && trace.site(id).loop == trace[round].site;
  });
  Breach breach = {Kind::refuses_cell,
                   evidence("evidence.never-looked", sibling.from, to),
                   {wrong_test(in.last_test_between(own, trace[own].end)), statement_at(exit),
                    statement_at(has_loop && rows.size() < moves.size() ? round : 0)},
                   computed};
  for (const Lead& lead : leads_to_directions(sibling, !rows.contains(to.row)))
    breach.leads.push_back(lead);
  return breach;
}

/// The first `break` or `return` in a loop, between those events and in the first one's function.
/// Or 0.
EventId exit_between(const Inquiry& in, EventId from, EventId to) {
  const Trace& trace = in.trace;
  return in.first_between(from, to, [&](EventId id) {
    const bool leaves = trace.is(id, SiteKind::jump, "break") || trace.is(id, SiteKind::leave);
    return leaves && trace.site(id).loop != 0 &&
           trace.site(id).function == trace.site(from).function;
  });
}

/// The search ended before it came to `target`.
Breach ended_early(const Inquiry& in, const TracedSearch& search, Cell target) {
  const Trace& trace = in.trace;
  const Step& last = search.steps.back();
  const EventId outer = expansion_of(trace, last);
  const EventId next_exit = exit_between(in, last.begin, in.divergence.end);
  const bool leaves_search =
      trace.site(next_exit).loop == trace[outer].site || trace.is_within(next_exit, outer);
  const EventId exit = leaves_search ? next_exit : 0;
  const EventId condition = in.last_between(last.end - 1, in.divergence.end, [&](EventId id) {
    return trace.is(id, SiteKind::test) && trace.site(id).loop == trace[outer].site &&
           trace[trace[id].scope].source == trace[outer].source;
  });
  return {Kind::search_cut_short,
          evidence("evidence.ended-before", target),
          {wrong_test(exit != 0 ? in.test_before(exit) : condition), statement_at(exit),
           statement_at(outer)}};
}

/// The steps of a shortest route to the target that leave the cells which were reached in time.
std::vector<std::pair<Cell, Cell>> gaps_before(const Inquiry& in, const Arrivals& arrivals,
                                               Cell target) {
  const auto is_on_time = [&](Cell cell) {
    const auto arrival = arrivals.find(cell);
    return arrival != arrivals.end() && arrival->second.moves == in.divergence.distance_to(cell);
  };
  // Back from the target, ring by ring, until a cell has a neighbour that was reached on time.
  std::vector<std::pair<Cell, Cell>> gaps;
  for (std::set<Cell> ring = {target}; gaps.empty() && !ring.empty();) {
    std::set<Cell> nearer;
    for (const Cell cell : ring) {
      for (const Cell move : moves) {
        if (in.divergence.distance_to(cell + move) !=
            in.divergence.distance_to(cell).value_or(0) - 1)
          continue;
        nearer.insert(cell + move);
        if (is_on_time(cell + move)) gaps.emplace_back(cell + move, cell);
      }
    }
    ring = nearer;
  }
  return gaps;
}

MaybeBreach explain_gap(const Inquiry& in, const TracedSearch& search, const Arrivals& arrivals,
                        Cell target) {
  const std::vector<Step>& steps = search.steps;
  const Step* sibling = nullptr;
  Cell missed;
  for (const auto& [from, to] : gaps_before(in, arrivals, target)) {
    // A search that ends at its meal need not have finished with its last cell.
    const bool is_done =
        steps.back().from != from || in.meal() == nullptr || steps.back().to != in.meal()->cell;
    for (const Step& step : steps) {
      if (step.from != from) continue;
      if (sibling == nullptr && is_done) std::tie(sibling, missed) = std::pair(&step, to);
      if (step.to != to) continue;
      const auto arrival = arrivals.find(to);
      if (arrival != arrivals.end()) return long_route(in, search, to, arrival->second);
      MaybeBreach breach = refused(in, step);
      return breach || steps.back().from != search.start() ? breach
                                                           : ended_early(in, search, target);
    }
  }
  if (sibling != nullptr) return never_looked(in, *sibling, missed);
  MaybeBreach at_fish = check_first_fish(in);
  return at_fish ? at_fish : ended_early(in, search, target);
}

}  // namespace

MaybeBreach check_route(const Inquiry& in, Cell target) {
  // With a search for each fish, the one that came nearest to this fish is the one for it.
  const TracedSearch* best = nullptr;
  Arrivals arrivals;
  for (const TracedSearch& search : in.searches()) {
    if (search.start() != in.board.shark() || arrivals.contains(target)) continue;
    Arrivals own = arrivals_of(in, search, target);
    if (own.contains(target) || own.size() > arrivals.size())
      std::tie(best, arrivals) = std::pair(&search, std::move(own));
  }
  if (best == nullptr || target == in.board.shark()) return std::nullopt;

  if (arrivals.contains(target)) {
    std::vector<const Step*> route;
    for (const Step* step = arrivals[target].step; step != nullptr;
         step = arrivals[step->from].step)
      route.push_back(step);
    for (auto step = route.rbegin(); step != route.rend(); ++step) {
      if (MaybeBreach breach = check_step(in, **step)) return breach;
    }
    if (arrivals[target].moves == in.divergence.distance_to(target)) return std::nullopt;
  }
  return in.divergence.distance_to(target) ? explain_gap(in, *best, arrivals, target)
                                           : std::nullopt;
}

MaybeBreach check_first_fish(const Inquiry& in) {
  const Trace& trace = in.trace;
  const TracedMeal* const meal = in.meal();
  const std::optional<Cell> expected = in.divergence.expected();
  if (meal == nullptr || !expected || meal->cell == expected || in.searches().empty() ||
      check_food(in, *meal) || check_reach(in, *meal))
    return std::nullopt;
  const EventId found = in.food_test(meal->cell);
  const auto is_judged = [&](const SizeTest& test) {
    return trace[test.compare].site == trace[found].site &&
           (test.cell == expected || test.compare > found);
  };
  // A search may rightly stop at the first fish if it keeps its frontier in order.
  const auto orders = [&](EventId id) { return is_ordering(trace, id); };
  if (found < in.searches().back().steps.back().begin || is_in_callback(trace, found) ||
      std::any_of(in.size_tests().begin(), in.size_tests().end(), is_judged) ||
      in.first_between(in.searches().back().begin(), found, orders) != 0)
    return std::nullopt;
  const EventId exit = exit_between(in, found, trace[trace.enclosing(found, SiteKind::round)].end);
  return Breach{Kind::first_fish,
                compare_with_expected(in, *meal),
                {statement_at(exit), statement_at(found), statement_at(meal->event)}};
}

MaybeBreach check_edges(const Inquiry& in) {
  for (const TracedSearch& search : in.searches()) {
    for (const Step& step : search.steps) {
      if (step.push != 0 && in.board.contains(step.from) && !in.board.contains(step.to) &&
          !in.trace.is(step.push, SiteKind::param))
        return check_step(in, step);
    }
  }
  return std::nullopt;
}

}  // namespace babyshark
