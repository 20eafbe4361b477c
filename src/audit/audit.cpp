#include "audit/audit.h"

#include "audit/checks.h"
#include "audit/symptom.h"
#include "audit/work.h"

namespace babyshark {
namespace {

/// Runs the checks in order, until one is certain of its cause. Failing that, it gives the first
/// uncertain cause, of which `audit` keeps only the evidence.
MaybeCause first_of(std::initializer_list<std::function<MaybeCause()>> checks) {
  MaybeCause guess;
  for (const auto& check : checks) {
    MaybeCause cause = check();
    if (cause && cause->is_certain) return cause;
    if (!guess) guess = std::move(cause);
  }
  return guess;
}

MaybeCause explain_meal(const Inquiry& in, const TracedMeal& meal) {
  const std::optional<Cell> expected = in.divergence.expected();
  const bool is_tie = in.divergence.distance_to(meal.cell) ==
                      in.divergence.distance_to(expected.value_or(meal.cell));
  const MaybeCause straight = check_straight_line(in);
  const auto choice = [&] {
    // A fish that was not reached cannot have been chosen, however well the choice is made.
    if (MaybeCause cause = expected ? check_route(in, *expected) : std::nullopt) return cause;
    return straight ? straight : explain_choice(in, meal);
  };
  return first_of({[&] { return check_infinity(in); }, [&] { return check_target(in, meal); },
                   [&] { return check_was_chosen(in, meal); }, [&] { return check_food(in, meal); },
                   [&] { return check_next_fish(in); }, [&] { return check_levels(in); },
                   [&] { return is_tie && !in.searches().empty() ? std::nullopt : straight; },
                   [&] { return is_tie && expected ? std::nullopt : check_route(in, meal.cell); },
                   [&] { return check_was_reached(in, meal); }, choice});
}

/// What `check` is sure of at any of the first `count` meals, which all looked right.
MaybeCause check_earlier_meals(const Inquiry& in, int count,
                               const std::function<MaybeCause(const Inquiry&)>& check) {
  for (int meals = 0; meals < count; ++meals) {
    const Moment moment = in.hunt.right.after(meals);
    const Divergence earlier = {
        in.divergence.kind,         meals,  meals > 0 ? in.hunt.meals[meals - 1].event : 0,
        in.hunt.meals[meals].event, moment, survey(moment)};
    if (MaybeCause cause = check({in.hunt, in.roles, earlier}); cause && cause->is_certain)
      return cause;
  }
  return std::nullopt;
}

/// The search may have gone on from the wrong place after any meal, to no effect at the time.
MaybeCause check_places(const Inquiry& in) {
  const auto check = [](const Inquiry& then) {
    return then.divergence.meals > 0 ? check_place(then) : std::nullopt;
  };
  return first_of({[&] { return check_earlier_meals(in, in.divergence.meals, check); },
                   [&] { return check_place(in); }});
}

/// Where no clock was recognised, a wrong total may come from the route to any meal.
MaybeCause explain_total(const Inquiry& in) {
  if (in.trace.number(in.hunt.answer) == in.hunt.right.seconds()) return explain_output(in);
  const auto check = [](const Inquiry& then) {
    if (then.meal()->clock != 0) return MaybeCause();
    return first_of(
        {[&] { return check_levels(then); }, [&] { return check_route(then, then.meal()->cell); }});
  };
  return first_of({[&] { return check_places(in); },
                   [&] { return check_earlier_meals(in, in.divergence.meals, check); },
                   [&] { return explain_output(in); }});
}

MaybeCause find_cause(const Inquiry& in) {
  using Kind = Divergence::Kind;
  if (MaybeCause cause = check_capacity(in)) return cause;
  if (!in.cells.has_input() && !in.roles.ever_eats && in.divergence.kind != Kind::crash) {
    if (MaybeCause cause = explain_dead_code(in)) return cause;
  }
  const auto place = [&] {
    return first_of({[&] { return check_index_order(in); }, [&] { return check_places(in); },
                     [&] { return check_edges(in); }});
  };
  const auto size = [&] { return check_size(in); };
  // All the other checks take it that the shark is in its place and has its size.
  if (in.divergence.kind != Kind::crash && in.divergence.kind != Kind::output) {
    if (MaybeCause cause = first_of({place, size})) return cause;
  }
  const auto stop = [&] {
    MaybeCause unreached = check_route(in, *in.divergence.expected());
    if (!unreached) return explain_stop(in);
    return first_of({[&] { return unreached; },
                     [&] { return in.roles.ever_eats ? std::nullopt : explain_dead_code(in); }});
  };
  const auto infinity = [&] { return check_infinity(in); };
  switch (in.divergence.kind) {
    case Kind::fish:
    case Kind::goes_on: return explain_meal(in, *in.meal());
    case Kind::clock:
      return first_of({infinity, [&] { return check_levels(in); },
                       [&] { return explain_clock(in, *in.meal()); }});
    case Kind::stops_early:
      if (in.hunt.has_unseen_meal) return infinity();
      return first_of(
          {infinity, [&] { return check_seed(in); }, [&] { return check_next_fish(in); }, stop});
    case Kind::output:
      if (!in.hunt.has_meals && in.divergence.expected() && in.trace.number(in.hunt.answer) == 0 &&
          !in.roles.ever_eats)
        return first_of({place, size, stop});
      return explain_total(in);
    case Kind::hang: return explain_hang(in);
    case Kind::crash: return explain_crash(in);
  }
  return std::nullopt;
}

/// The first wrong step of a run that never ends need not be the reason for that.
void tell_where_stopped(const TracedRun& run, Cause& cause) {
  if (run.outcome.kind != Outcome::Kind::hang || !run.trace.capped ||
      cause.kind == Cause::Kind::endless_loop || cause.kind == Cause::Kind::stuck_search)
    return;
  if (const int line = run.trace.line(longest_open_loop(run.trace)); line != 0)
    cause.evidence.push_back(evidence("evidence.stopped-in", line));
}

}  // namespace

std::vector<Audit> audit(std::span<const TracedRun> runs) {
  std::vector<TracedHunt> hunts = hunts_of(runs);
  if (hunts.empty()) return {};
  const Roles roles = observe_hunts(hunts);
  // These hold of the whole program, and not of one run.
  MaybeCause general = check_input(hunts);
  if (!general && roles.size_operand.empty()) general = check_size_is_used(hunts, hunts[0]);

  std::vector<Audit> audits;
  for (const TracedHunt& hunt : hunts) {
    const std::optional<Divergence> divergence = find_divergence(hunt);
    Audit& result = audits.emplace_back(Audit{hunt.run.board, hunt.run.outcome});
    if (hunt.run.is_faithful) result.observed = describe_symptom(hunt, roles, divergence);
    if (divergence) result.cause = general ? general : find_cause({hunt, roles, *divergence});
    if (result.cause && !result.cause->is_certain) {
      const std::vector<Note> seen = std::exchange(result.cause, {})->evidence;
      if (result.observed)
        result.observed->remarks.insert(result.observed->remarks.end(), seen.begin(), seen.end());
    }
    if (!result.cause) continue;
    result.cause->board = hunt.run.board;
    tell_where_stopped(hunt.run, *result.cause);
  }
  return audits;
}

std::optional<Cause> audit_work(std::span<const TracedRun> runs, bool is_slow) {
  std::vector<TracedHunt> hunts = hunts_of(runs);
  if (hunts.empty()) return std::nullopt;
  const Roles roles = observe_hunts(hunts);
  for (const TracedHunt& hunt : hunts) {
    if (!is_slow && !is_right_with_meals(hunt.run)) continue;
    MaybeCause waste = find_revisits(hunt);
    // With no frontier recognised, one search may have been taken for many.
    if (!waste && !roles.frontier.empty()) waste = find_repeated_searches(hunt);
    if (!waste) continue;
    waste->board = hunt.run.board;
    return waste;
  }
  return std::nullopt;
}

int line_stuck_on(const Trace& trace) {
  if (!trace.capped) return 0;
  return trace.line(trace.too_deep_call != 0 ? trace.too_deep_call : longest_open_loop(trace));
}

std::optional<Cause> best_cause(std::span<const Audit> audits) {
  // A search that seems stuck may be many that lead to no meal, and another board may show why.
  const auto rank = [](const Audit& each) {
    if (!each.cause) return 3;
    if (each.cause->kind == Cause::Kind::extra_output) return 2;
    return each.cause->kind == Cause::Kind::stuck_search ? 1 : 0;
  };
  const auto best =
      std::min_element(audits.begin(), audits.end(),
                       [&](const Audit& a, const Audit& b) { return rank(a) < rank(b); });
  return best != audits.end() ? best->cause : std::nullopt;
}

}  // namespace babyshark
