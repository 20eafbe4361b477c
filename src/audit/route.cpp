// The route by which a search came to a cell, against the true shortest ones.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

struct Arrival {
  int moves = 0;
  const Step* step = nullptr;  // Null at the start.
};

/// The first arrival at each cell. The target need only be tested, as many searches eat on sight.
std::map<Cell, Arrival> arrivals_of(const Inquiry& in, const TracedSearch& search, Cell target) {
  std::map<Cell, Arrival> arrivals = {{search.start(), {}}};
  const std::span<const SizeTest> tests = in.size_tests();
  for (const Step& step : search.steps) {
    const bool takes_target =
        step.to == target && !arrivals.contains(target) &&
        in.first_between(step.begin, step.end, [&](EventId id) {
          const SiteKind kind = in.trace[id].kind;
          return kind == SiteKind::push || kind == SiteKind::store ||
                 (kind == SiteKind::leave && in.trace.site(id).guard != 0) ||
                 (kind == SiteKind::compare && is_edible(in.board.fish(target), in.size) &&
                  std::any_of(tests.begin(), tests.end(), [&](const SizeTest& test) {
                    return test.compare == id &&
                           in.trace.number(test.content) == in.board.fish(target) &&
                           (in.trace.site(id).name == "<") ==
                               (test.content == in.trace.operand(id, 0)) &&
                           in.trace.site(id).name.size() == 1 && in.trace.number(id) == 1;
                  }));
        }) != 0;
    if ((step.entered || takes_target) && arrivals.contains(step.from))
      arrivals.emplace(step.to, Arrival{arrivals[step.from].moves + 1, &step});
  }
  return arrivals;
}

/// The last comparison of the coordinate that is off the board, or else of the other one.
EventId bounds_test(const Inquiry& in, const Step& step, EventId until) {
  const Trace& trace = in.trace;
  const auto last_test_of = [&](EventId coordinate) {
    return in.last_between(trace.origin(coordinate), until, [&](EventId id) {
      return trace.is(id, SiteKind::compare) &&
             trace.enclosing(id, SiteKind::round) == trace.enclosing(step.begin, SiteKind::round) &&
             (trace.origin(trace.operand(id, 0)) == trace.origin(coordinate) ||
              trace.origin(trace.operand(id, 1)) == trace.origin(coordinate));
    });
  };
  const bool row_is_off = !in.board.contains({step.to.row, 0});
  const EventId own = last_test_of(row_is_off ? step.at.row : step.at.col);
  return own != 0 ? own : last_test_of(row_is_off ? step.at.col : step.at.row);
}

MaybeCause explain_off_board(const Inquiry& in, const Step& step, std::string_view what) {
  const Trace& trace = in.trace;
  const EventId test = bounds_test(in, step, step.begin);
  return in.blame(
      Kind::leaves_the_board, {trace.line(test != 0 ? test : step.begin), trace.line(step.begin)},
      {evidence(what, step.from, step.to),
       evidence(test != 0 ? "evidence.bounds-let-in" : "evidence.no-bounds", trace.line(test))});
}

MaybeCause check_step(const Inquiry& in, const TracedSearch& search, const Step& step) {
  const Trace& trace = in.trace;
  if (straight_distance(step.from, step.to) != 1) {
    if (MaybeCause cause = check_directions(in, search)) return cause;
    // On a flat board, a step of 1 wraps round the edge unless the test before it says no.
    const EventId sum = trace.origin(step.at.row);
    const bool is_guarded_wrap = step.at.row == step.at.col && trace.site(sum).guard != 0 &&
                                 trace.line(in.test_before(sum)) >= trace.line(sum) - 1;
    return in.blame(Kind::directions,
                    {trace.line(is_guarded_wrap ? in.test_before(sum) : sum),
                     trace.line(bounds_test(in, step, step.begin))},
                    {evidence("evidence.jumps", step.from, step.to)});
  }
  if (!in.board.contains(step.to)) return explain_off_board(in, step, "evidence.steps-off");
  const int fish = in.board.fish(step.to);
  if (is_passable(fish, in.size) || !step.entered) return std::nullopt;
  const EventId until = step.push != 0 ? step.push : step.end;
  const EventId test = in.last_between(step.begin, until, [&](EventId id) {
    return trace.is(id, SiteKind::compare) &&
           (in.cells.content(trace.operand(id, 0)) || in.cells.content(trace.operand(id, 1)));
  });
  const EventId content = trace.operand(test, in.cells.content(trace.operand(test, 0)) ? 0 : 1);
  if (MaybeCause cause = check_content(in, content)) return cause;
  const Note passes = evidence("evidence.passes-big", step.to, fish, in.size);
  if (test != 0 && in.cells.content(content) == step.to) {
    // An `else` takes whatever is not food, and is where the test is missing.
    const bool is_in_else = trace.site(step.push).guard == trace[test + 1].site &&
                            trace.number(test + 1) == 0 &&
                            trace.line(step.push) > trace.line(test) + 1;
    const MaybeCause cause = in.blame(
        Kind::enters_bigger_fish,
        {trace.line(is_in_else ? step.push : test), trace.line(is_in_else ? test : step.push)},
        {in.values_seen(test), passes});
    return taking_effect_at(test, cause);
  }
  const EventId admitting =
      test != 0 ? test : in.decider(in.last_between(step.begin, until, [&](EventId id) {
        return trace.is(id, SiteKind::test);
      }));
  return taking_effect_at(
      step.push, in.blame(Kind::enters_bigger_fish, {trace.line(admitting), trace.line(step.push)},
                          {passes, evidence("evidence.not-compared-first", step.to)}));
}

/// The search goes on from a far cell while a near one waits, so it meets cells by long routes.
MaybeCause explain_long_route(const Inquiry& in, const TracedSearch& search, Cell cell,
                              const Arrival& arrival) {
  const Trace& trace = in.trace;
  const Note symptom = evidence("evidence.long-route", cell, arrival.moves,
                                in.divergence.distance_to(cell).value_or(0));
  const Step& later = search.steps.back();
  const EventId put = last_put(trace, later.base);
  if (trace.is(put, SiteKind::param)) {
    const EventId call = trace[trace[put].scope].source;
    return in.blame(Kind::depth_first, {trace.line(call)},
                    {symptom, evidence("evidence.recurses", trace.line(call))});
  }
  EventId take = 0;
  for (const EventId id : trace.route(packed_in(trace, later.base.row))) {
    if (id > put && trace[id].container == trace[put].container) take = id;
  }
  if (put == 0 || take == 0) {  // C++ copies a struct out with no word of where from.
    const EventId expansion =
        trace.enclosing(trace.enclosing(later.begin, SiteKind::round), SiteKind::round);
    take = in.first_between(expansion, later.begin, [&](EventId id) {
      return trace[id].action == Action::take || trace[id].action == Action::peek;
    });
    if (take == 0 || expansion == 0)
      return in.blame(Kind::depth_first, {trace.line(expansion)}, {symptom}, false);
  }
  return in.blame(Kind::depth_first, {trace.line(take), trace.line(put)},
                  {symptom, evidence("evidence.takes-out-of-order", trace.line(take))});
}

/// Of the cells on a shortest route to the target, the nearest that the search did not reach in
/// time.
MaybeCause explain_gap(const Inquiry& in, const TracedSearch& search,
                       const std::map<Cell, Arrival>& arrivals, Cell target) {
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
  for (const auto& [from, to] : gaps) {
    const auto step = std::find_if(
        search.steps.begin(), search.steps.end(),
        [from = from, to = to](const Step& each) { return each.from == from && each.to == to; });
    const auto arrival = arrivals.find(to);
    if (arrival != arrivals.end() && step != search.steps.end() &&
        arrival->second.step->begin < step->begin)
      return explain_long_route(in, search, to, arrival->second);
    if (step == search.steps.end()) continue;
    if (MaybeCause cause = explain_refusal(in, search, *step)) return cause;
    const bool never_goes_on =
        in.roles.frontier.empty() && search.steps.back().from == search.start();
    return never_goes_on ? explain_early_exit(in, search) : std::nullopt;
  }
  for (const auto& [from, to] : gaps) {
    const auto leaves = [from = from](const Step& each) { return each.from == from; };
    const bool is_done = std::any_of(search.steps.begin(), search.steps.end(), leaves) &&
                         (search.steps.back().from != from || in.meal() == nullptr ||
                          search.steps.back().to != in.meal()->cell);
    if (MaybeCause cause = is_done ? explain_missing_step(in, search, from, to) : std::nullopt)
      return cause;
  }
  if (const auto arrival = arrivals.find(target); arrival != arrivals.end())
    return explain_long_route(in, search, target, arrival->second);
  // A search that keeps to its order never goes further out than a cell that is still waiting.
  const Cell last = search.steps.back().from;
  if (!gaps.empty() && arrivals.contains(last) &&
      arrivals.at(last).moves > in.divergence.distance_to(gaps[0].first).value_or(0) + 1 &&
      in.meal() != nullptr && arrivals.contains(in.meal()->cell))
    return explain_long_route(in, search, last, arrivals.at(last));
  return explain_early_exit(in, search);
}

}  // namespace

MaybeCause check_route(const Inquiry& in, Cell target) {
  // With a search for each fish, the one that came nearest to this fish is the one for it.
  const TracedSearch* best = nullptr;
  std::map<Cell, Arrival> arrivals;
  for (const TracedSearch& search : in.searches()) {
    if (search.start() != in.board.shark() || arrivals.contains(target)) continue;
    std::map<Cell, Arrival> own = arrivals_of(in, search, target);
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
      if (MaybeCause cause = check_step(in, *best, **step)) return cause;
    }
    if (arrivals[target].moves == in.divergence.distance_to(target)) return std::nullopt;
  }
  return in.divergence.distance_to(target) ? explain_gap(in, *best, arrivals, target)
                                           : std::nullopt;
}

MaybeCause check_edges(const Inquiry& in) {
  for (const TracedSearch& search : in.searches()) {
    for (const Step& step : search.steps) {
      if (step.push != 0 && in.board.contains(step.from) && !in.board.contains(step.to) &&
          !in.trace.is(step.push, SiteKind::param))
        return check_step(in, search, step);
    }
  }
  return std::nullopt;
}

MaybeCause check_last_step(const Inquiry& in) {
  // An index that is out of range is no event, as the load never ends. Its arithmetic is one.
  const Trace& trace = in.trace;
  for (auto search = in.hunt.searches.rbegin(); search != in.hunt.searches.rend(); ++search) {
    for (const Step& step : search->steps) {
      if (!in.board.contains(step.to) && trace.line(step.begin) == in.hunt.run.crash_line &&
          bounds_test(in, step, step.begin) != 0)
        return explain_off_board(in, step, "evidence.looks-off");
    }
  }
  if (in.hunt.searches.empty()) return std::nullopt;
  const Step& model = in.hunt.searches.back().steps.back();
  const auto last_at = [&](EventId coordinate) {
    return in.last_between(model.begin, trace.size(), [&](EventId id) {
      return trace[id].site == trace[trace.origin(coordinate)].site;
    });
  };
  const Coordinates at = {last_at(model.at.row), last_at(model.at.col)};
  const Cell cell = in.cells.cell_at(at);
  const bool is_just_off =
      std::min(cell.row, cell.col) >= -1 && std::max(cell.row, cell.col) <= in.board.size();
  if (at.row == 0 || at.col == 0 || in.board.contains(cell) || !is_just_off ||
      trace.enclosing(at.row, SiteKind::round) !=
          trace.enclosing(trace.size() - 1, SiteKind::round))
    return std::nullopt;
  const Step step = {.to = cell, .begin = trace.size() - 1, .at = at};
  const EventId test = bounds_test(in, step, trace.size());
  const int line = in.hunt.run.crash_line;
  return in.blame(
      Kind::leaves_the_board, {test != 0 ? trace.line(test) : line, line},
      {evidence("evidence.crashes-off", line, step.to),
       evidence(test != 0 ? "evidence.bounds-let-in" : "evidence.no-bounds", trace.line(test))});
}

}  // namespace babyshark
