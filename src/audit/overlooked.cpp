// Why the fish that the rules choose was never a candidate, or was dropped with no rival.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

Note tell_food(const Inquiry& in) {
  const Cell fish = *in.divergence.expected();
  return evidence("evidence.is-food", fish, in.board.fish(fish), in.size);
}

/// The test compares a counter with a constant, and that counter moved more often than it ate.
MaybeCause check_tally(const Inquiry& in, EventId test) {
  const Trace& trace = in.trace;
  if (!trace.is(test, SiteKind::compare) || !in.hunt.has_meals) return std::nullopt;
  const EventId tally = trace.operand(test, 0), change = trace.origin(tally);
  if (!trace.is(change, SiteKind::arith) || trace[change + 1].place != trace[tally].place ||
      trace[tally].place == 0 || !trace.has_constant(test) || in.hunt.searches.empty() ||
      change < in.hunt.searches[0].begin() || trace.line(change) == trace.line(test))
    return std::nullopt;
  const auto changes =
      std::count_if(trace.events.begin(), trace.events.begin() + test,
                    [&](const Event& event) { return event.site == trace[change].site; });
  if (changes <= in.divergence.meals) return std::nullopt;
  return in.blame(Kind::wrong_tally, {trace.line(change), trace.line(test)},
                  {evidence("evidence.clock-runs", trace.line(change), in.quoted(tally), changes,
                            in.divergence.meals),
                   in.values_seen(test), tell_food(in)});
}

}  // namespace

MaybeCause check_scans(const Inquiry& in, Cell cell, EventId from, EventId to) {
  const Trace& trace = in.trace;
  struct Scan {
    EventId rows = 0, cols = 0;  // A round of each of the two loops.
    bool has_row = false, has_cell = false;
  };
  std::map<int, Scan> scans;  // By the inner loop.
  for (EventId id = from + 1; id < to; ++id) {
    const std::optional<Coordinates> at =
        in.cells.written_keys(id) ? in.cells.coordinates(id) : std::nullopt;
    const EventId rows = at ? loop_behind(trace, at->row, id) : 0,
                  cols = at ? loop_behind(trace, at->col, id) : 0;
    if (rows == 0 || cols == 0 || rows == cols || !trace.is(id, SiteKind::load)) continue;
    Scan& scan = scans[trace[std::max(rows, cols)].site];
    const Cell seen = in.cells.cell_at(*at);
    scan = {rows, cols, scan.has_row || seen.row == cell.row, scan.has_cell || seen == cell};
  }
  for (const auto& [site, scan] : scans) {
    const bool may_leave =
        std::any_of(trace.sites.begin(), trace.sites.end(), [site = site](const Site& each) {
          return each.loop == site &&
                 (each.kind == SiteKind::jump || each.kind == SiteKind::leave) &&
                 each.name != "continue";
        });
    const EventId outer = std::min(scan.rows, scan.cols);
    const bool is_whole = trace[outer].source > from && trace[outer].end <= to;
    if (scan.has_cell || may_leave || !is_whole) continue;
    const int line = trace.line(scan.has_row ? scan.cols : scan.rows);
    return in.blame(Kind::short_loop, {line}, {evidence("evidence.loop-misses", line, cell)});
  }
  return std::nullopt;
}

MaybeCause explain_overlooked(const Inquiry& in) {
  const Trace& trace = in.trace;
  const Cell fish = *in.divergence.expected();
  if (MaybeCause cause = check_scans(in, fish, std::max(in.divergence.begin, in.cells.last_input()),
                                     in.divergence.end))
    return cause;

  if (MaybeCause cause = check_stale_bests(in)) return cause;

  // All that ran in a round about this fish, and the first time of each test among it.
  std::set<EventId> rounds;
  for (EventId id = std::max(in.divergence.begin, in.cells.last_input()) + 1;
       id < in.divergence.end; ++id) {
    const bool looks = trace.is(id, SiteKind::load) || trace.is(id, SiteKind::compare);
    if (looks && (in.cells.content(id) == fish || in.cells.indexed(id) == fish) &&
        in.first_look(id) == fish)
      rounds.insert(trace.enclosing(id, SiteKind::round));
  }
  rounds.erase(0);
  std::set<int> ran;
  std::vector<EventId> tests;
  for (const EventId round : rounds) {
    for (EventId id = round; id < trace[round].end; ++id) {
      if (ran.insert(trace[id].site).second && trace.is(id, SiteKind::test) &&
          trace.enclosing(id, SiteKind::round) == round)
        tests.push_back(id);
    }
  }
  // The test to blame kept it from a line that every fish which the program eats goes through.
  for (const EventId test : tests) {
    const int skipped =
        first_skipped_site(trace, trace[test].site, [&](int site) { return ran.contains(site); });
    if (skipped == 0) continue;
    const auto missed =
        std::find_if(in.roles.candidate.begin(), in.roles.candidate.end(), [&](int site) {
          return site >= skipped && !ran.contains(site) &&
                 trace.sites[site].loop == trace.site(test).loop &&
                 (ran.upper_bound(skipped) == ran.end() || site < *ran.upper_bound(skipped));
        });
    if (missed == in.roles.candidate.end() || in.roles.frontier.contains(*missed)) continue;
    // Another branch may have done the same for it.
    const auto is_twin = [&](int site) {
      return assigns(trace.sites[site]) && trace.sites[site].text == trace.sites[*missed].text;
    };
    if (std::any_of(ran.begin(), ran.end(), is_twin) || in.was_listed(fish)) continue;
    const EventId decider = in.decider(test);
    if (MaybeCause cause = check_stale_best(in, decider)) return cause;
    const auto operands = trace.operands(decider);
    const bool trusts_unseen_search =
        in.searches().empty() && std::any_of(operands.begin(), operands.end(), [&](EventId each) {
          return trace.is(each, SiteKind::load) && in.cells.indexed(each) &&
                 !in.cells.content(each);
        });
    const int line = trace.sites[*missed].line;
    return in.blame(Kind::overlooks_food, {trace.line(decider), line},
                    {tell_food(in), in.values_seen(decider), evidence("evidence.not-for-it", line)},
                    !trusts_unseen_search);
  }
  return std::nullopt;
}

MaybeCause explain_stop(const Inquiry& in) {
  const Trace& trace = in.trace;
  if (MaybeCause cause = explain_overlooked(in)) return cause;
  const bool ever_hunts = in.roles.ever_eats && !in.roles.frontier.empty();
  if (MaybeCause cause = ever_hunts ? std::nullopt : explain_dead_code(in)) return cause;

  const Cell fish = *in.divergence.expected();
  const EventId end = in.hunt.answer_print != 0 ? in.hunt.answer_print : in.divergence.end;
  const EventId test = in.last_between(in.divergence.begin, end,
                                       [&](EventId id) { return trace.is(id, SiteKind::test); });
  const EventId decider = in.decider(test);
  if (MaybeCause cause = in.searches().empty() ? check_tally(in, decider) : std::nullopt)
    return cause;
  // If it has just searched in vain, the test that then ends the hunt may well be right.
  const auto takes = [&](EventId id) {
    return trace[id].action == Action::take && id > in.cells.input_end();
  };
  const bool has_searched = !in.searches().empty() || !in.size_tests().empty() ||
                            in.first_between(in.divergence.begin, end, takes) != 0;
  return in.blame(Kind::stops_early, {trace.line(decider), trace.line(test)},
                  {in.values_seen(decider),
                   evidence("evidence.food-left", fish, in.divergence.survey.food[0].distance)},
                  !has_searched || (in.was_listed(fish) && !in.roles.meal.empty()));
}

}  // namespace babyshark
