// Where each search starts from: the 9 at first, and then the cell of the last meal.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The program has a line that moves the shark, but it did not run, or set another variable.
MaybeCause explain_lost_move(const Inquiry& in, EventId coordinate, const Note& symptom) {
  constexpr int nearby_lines = 15;
  const Trace& trace = in.trace;
  const TracedMeal& meal = in.hunt.meals[in.divergence.meals - 1];
  const Site& eats = trace.site(meal.event);
  std::set<std::string> names;  // Of the variables that the old place came through.
  for (const EventId id : trace.route(coordinate)) {
    if (id < meal.event && assigns(trace.site(id))) names.insert(trace.site(id).text);
  }
  names.erase("");
  const auto is_near = [&](const Site& site) {
    return assigns(site) && site.function == eats.function && site.loop == eats.loop &&
           std::abs(site.line - eats.line) < nearby_lines;
  };
  const auto is_read = [&](EventId write) {
    return in.first_between(write, coordinate,
                            [&](EventId id) { return trace[id].source == write; }) != 0;
  };
  const EventId lost = in.first_between(trace[meal.event].scope, coordinate, [&](EventId id) {
    if (!is_near(trace.site(id)) || trace.is(id, SiteKind::part) || in.cells.indexed(id))
      return false;
    const std::vector<EventId> numbers = trace.numbers_in(id);
    const bool has_row = std::any_of(numbers.begin(), numbers.end(), [&](EventId number) {
      return meal.at.row != 0 && trace.origin(number) == trace.origin(meal.at.row);
    });
    return has_row && !is_loop_variable(trace, id) &&
           (names.contains(trace.site(id).text) || (trace.number(id) && !is_read(id)));
  });
  if (lost != 0) {
    const bool is_namesake = names.contains(trace.site(lost).text);
    return in.blame(
        Kind::shark_not_moved, {trace.line(lost), trace.line(first_assignment(in, coordinate, 0))},
        {symptom, is_namesake ? evidence("evidence.other-variable", trace.line(lost))
                              : evidence("evidence.not-used", trace.line(lost), in.quoted(lost))});
  }
  const auto skipped = std::find_if(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
    return is_near(site) && names.contains(site.text) && site.guard != eats.guard &&
           site.line > eats.line && in.first_between(meal.event, coordinate, [&](EventId id) {
             return &trace.site(id) == &site;
           }) == 0;
  });
  if (skipped == trace.sites.end()) return std::nullopt;
  return in.blame(Kind::shark_not_moved,
                  {skipped->line, trace.sites[skipped->guard].line, eats.line},
                  {symptom, evidence("evidence.did-not-run", skipped->line)});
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
    const bool is_old = trace.origin(wrong) < last_look;
    if (MaybeCause cause = is_old ? explain_lost_move(in, wrong, symptom) : std::nullopt)
      return cause;
    // One of the two coordinates may have been moved.
    const EventId other = wrong == first.base.row ? first.base.col : first.base.row;
    const EventId half = trace.origin(other) > last_look ? move_of(other) : 0;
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
  if (meal == nullptr) return check_meal_again(in);
  const EventId put = stale_put(in, meal->at);
  // A search rightly takes its own start from the frontier.
  if (put == 0 ||
      (meal->cell == in.board.shark() && in.roles.frontier.contains(in.trace[put].site)))
    return std::nullopt;
  return explain_old_search(in, meal->cell, put);
}

MaybeCause check_seed(const Inquiry& in) {
  const Trace& trace = in.trace;
  if (in.divergence.meals == 0 || !in.searches().empty() || !in.size_tests().empty() ||
      in.hunt.searches.empty())
    return std::nullopt;
  const Step& model = in.hunt.searches.back().steps[0];
  const EventId meal = in.divergence.begin;
  const std::vector<Step>& steps = in.hunt.searches.back().steps;
  const auto queued =
      std::find_if(steps.begin(), steps.end(), [](const Step& step) { return step.push != 0; });
  const EventId seed = queued != steps.end() ? queued->push : last_put(trace, model.base);
  const int loop =
      trace[trace.enclosing(trace.enclosing(model.begin, SiteKind::round), SiteKind::round)].site;
  const auto is_seeding = [&](EventId id) {
    return trace.is(id, SiteKind::push) && trace[id].container == trace[seed].container;
  };
  const EventId round =
      in.first_between(meal, in.divergence.end, [&](EventId id) { return trace[id].site == loop; });
  if (!trace.is(seed, SiteKind::push) || trace.site(seed).operands.empty() || round == 0 ||
      in.first_between(trace[meal].scope, round, [&](EventId id) {
        return is_seeding(id) && id > in.hunt.searches.back().end();
      }) != 0)
    return std::nullopt;
  const auto skipped = std::find_if(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
    return site.action == Action::push && site.loop == trace.site(meal).loop &&
           site.guard != trace.site(meal).guard && !site.operands.empty() &&
           trace.sites[site.operands[0]].text == trace.sites[trace.site(seed).operands[0]].text;
  });
  const int line = skipped != trace.sites.end() ? skipped->line : 0;
  return in.blame(Kind::not_seeded, {line != 0 ? line : trace.line(meal), trace.line(round)},
                  {evidence("evidence.empty-at-once", trace.line(round), in.board.shark()),
                   line != 0 ? evidence("evidence.did-not-run", line) : Note{}});
}

}  // namespace babyshark
