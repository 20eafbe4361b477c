// Why the program took another fish than the one that the rules choose, or took none.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

bool keeps_order(const Object& container) {
  const std::string type = lower_case(container.type);
  return has(type, "priority") || type.starts_with("tree");
}

/// A sort, a heap's push or a minimum that this container went through, or 0.
EventId ordering_of(const Inquiry& in, int container, EventId from, EventId to) {
  const Trace& trace = in.trace;
  return in.last_between(from, trace.line_end(to), [&](EventId id) {
    const int sorted = trace[id].container;
    if (!trace.is(id, SiteKind::call) ||
        (sorted != container && trace.objects[sorted].copy_of != container))
      return false;
    return trace[id].action == Action::sort || trace[id].action == Action::pick ||
           trace.site(id).name.starts_with("heap") ||
           (keeps_order(trace.objects[container]) && trace[id].action != Action::none);
  });
}

/// The push that put this cell into the container since the last meal, or 0.
EventId push_of(const Inquiry& in, int container, Cell cell) {
  return in.last_between(in.divergence.begin, in.divergence.end, [&](EventId id) {
    return in.is_listing(id) && in.trace[id].container == container && in.subject(id) == cell;
  });
}

/// Where the program's own comparator or key answered for these two items, or 0.
EventId comparison_of(const Inquiry& in, EventId first, EventId second) {
  const Trace& trace = in.trace;
  const std::string a = in.value_of(first), b = in.value_of(second);
  EventId both = 0, key = 0;
  for (EventId id = std::min(first, second); id < in.divergence.end; ++id) {
    const Action action = trace.site(trace[id].source).action;
    if (!trace.is(id, SiteKind::enter) || action == Action::none ||
        trace.site(id).name == trace.site(trace[id].source).name)
      continue;
    std::set<std::string> arguments;
    for (EventId each = id + 1; each < trace[id].end && trace.site(each).kind == SiteKind::param;
         ++each) {
      if (trace.is(each, SiteKind::param)) arguments.insert(in.value_of(each));
    }
    arguments.erase("");
    // Of several sorts, the last decides.
    if (arguments.contains(a) && arguments.contains(b) &&
        (both == 0 || trace[id].source != trace[trace[both].scope].source))
      both = trace[id].end - 1;
    if (arguments.size() == 1 && (arguments.contains(a) || arguments.contains(b)))
      key = trace[id].end - 1;
  }
  return both != 0 ? both : key;
}

/// The numbers of a listed fish that are neither its place nor its size.
std::vector<EventId> other_numbers(const Inquiry& in, EventId item, Cell cell) {
  std::vector<EventId> numbers = in.trace.numbers_in(item);
  std::erase_if(numbers, [&](EventId id) { return in.cells.content(id).has_value(); });
  for (std::size_t i = numbers.size(); i-- > 1;) {
    if (in.cells.cell_at({numbers[i - 1], numbers[i]}) != cell &&
        in.cells.cell_at({numbers[i], numbers[i - 1]}) != cell)
      continue;
    numbers.erase(numbers.begin() + std::ptrdiff_t(i) - 1, numbers.begin() + std::ptrdiff_t(i) + 1);
    break;
  }
  return numbers;
}

/// A list cannot be put in order if the distances in it are wrong, or if it has none and needs
/// them.
MaybeCause check_listed_distances(const Inquiry& in, const TracedMeal& meal, EventId winner,
                                  EventId loser) {
  const Trace& trace = in.trace;
  const Cell expected = *in.divergence.expected();
  const std::vector<EventId> won = other_numbers(in, winner, meal.cell),
                             lost = other_numbers(in, loser, expected);
  const int further =
      in.divergence.distance_to(meal.cell).value_or(0) - in.divergence.survey.food[0].distance;
  const bool has_two_numbers = trace.numbers_in(winner).size() == 2;
  if (has_two_numbers && won.empty() && further > 0 && comparison_of(in, winner, loser) == 0) {
    return in.blame(Kind::far_candidate,
                    {trace.line(winner), trace.line(in.decider(in.test_before(winner)))},
                    {evidence("evidence.both-listed", trace.line(winner), meal.cell, expected),
                     tell_loser(in, meal)});
  }
  if (won.size() != 1 || lost.size() != 1 || trace.numbers_in(winner).size() > 4 ||
      trace.number(won[0]).value_or(0) - trace.number(lost[0]).value_or(0) == further)
    return std::nullopt;
  const bool winner_is_right = trace.number(won[0]) == in.divergence.distance_to(meal.cell);
  return in.blame(
      Kind::miscounted_distance,
      {trace.line(in.setter(winner_is_right ? lost[0] : won[0])), trace.line(winner)},
      {evidence("evidence.listed-as", trace.line(winner), in.value_of(winner), in.value_of(loser)),
       tell_loser(in, meal)},
      false);
}

/// Both fish were put into `container`, and the wrong one was taken out by `take`.
MaybeCause explain_pick(const Inquiry& in, const TracedMeal& meal, EventId winner, EventId loser,
                        EventId take) {
  const Trace& trace = in.trace;
  const int container = trace[winner].container;
  const EventId ordering = ordering_of(in, container, std::min(winner, loser), take);
  if (MaybeCause cause = check_listed_distances(in, meal, winner, loser)) return cause;
  const Note both =
      evidence("evidence.both-listed", trace.line(loser), meal.cell, *in.divergence.expected());
  if (ordering == 0) {
    const EventId late = ordering_of(in, container, take, in.divergence.end);
    return in.blame(
        Kind::unsorted, {trace.line(take), trace.line(late != 0 ? late : loser)},
        {both, evidence("evidence.takes-unsorted", trace.line(take)), tell_loser(in, meal)});
  }
  const int copy = trace[ordering].action == Action::sort ? trace.object(ordering) : 0;
  const bool is_copy_used = in.first_between(ordering, in.divergence.end, [&](EventId id) {
    return trace[id].container == copy;
  }) != 0;
  if (copy != 0 && copy != trace[ordering].container && !is_copy_used) {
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
  // A comparator that lets a further fish win lacks its first test.
  const EventId enter = trace.enclosing(comparison, SiteKind::enter);
  const bool is_further =
      in.divergence.distance_to(meal.cell) > in.divergence.survey.food[0].distance;
  const EventId first_test = in.first_between(
      enter, is_further ? comparison : 0, [&](EventId id) { return trace.is(id, SiteKind::test); });
  const bool weighed_distance = trace.line(in.test_before(comparison)) == trace.line(first_test) &&
                                trace.site(comparison).guard != 0;
  const int line = trace.line(first_test != 0 && !weighed_distance ? first_test
                              : comparison != 0                    ? comparison
                              : last_taken != 0                    ? last_taken
                              : is_plain                           ? winner
                                                                   : ordering);
  const Note items = in.value_of(winner).empty() || in.value_of(loser).empty()
                         ? both
                         : evidence("evidence.put-first", trace.line(take), in.value_of(winner),
                                    in.value_of(loser));
  return in.blame(
      Kind::wrong_order,
      {line,
       comparison != 0 && trace.site(comparison).guard != 0 ? trace.line(in.test_before(comparison))
                                                            : 0,
       trace.line(ordering), trace.line(take)},
      {items, tell_loser(in, meal)});
}

/// Where the eaten fish was taken from the container, or from a copy of it.
EventId take_from(const Inquiry& in, const TracedMeal& meal, int container, EventId since) {
  const Trace& trace = in.trace;
  const auto takes = [&](EventId id) {
    const int from = trace[id].container;
    const bool is_copying = trace.is(id, SiteKind::part) &&
                            (from != container || trace.site(id).kind == SiteKind::call);
    return (from == container || trace.objects[from].copy_of == container) && !is_copying &&
           !in.is_listing(id) && trace[id].action != Action::push &&
           trace[id].action != Action::sort && trace[id].action != Action::clear &&
           !is_in_callback(trace, id);
  };
  const std::vector<EventId> route = trace.route(meal.at.row);
  const auto on_route = std::find_if(route.rbegin(), route.rend(),
                                     [&](EventId id) { return id > since && takes(id); });
  if (on_route != route.rend()) return *on_route;
  // C++ copies a struct out with no word of where from.
  const EventId any = in.first_between(since, meal.event + 1, takes);
  const auto after = std::find_if(route.rbegin(), route.rend(), [&](EventId id) {
    return id >= trace.line_end(since) && !is_in_callback(trace, id);
  });
  return any != 0 || after == route.rend() ? any : *after;
}

/// Both fish went into one list, other than the frontier.
MaybeCause explain_list(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  const bool knows_the_list =
      std::any_of(in.roles.candidate.begin(), in.roles.candidate.end(), [&](int site) {
        return trace.sites[site].action == Action::push && !in.roles.frontier.contains(site) &&
               trace.sites[site].loop != 0;
      });
  std::set<int> tried;
  for (const TracedSearch& search : in.searches()) {
    for (const Step& step : search.steps) tried.insert(trace[step.push].container);
  }
  for (EventId id = meal.event; id > in.divergence.begin; --id) {
    const int container = trace[id].container;
    if (!in.is_listing(id) || !tried.insert(container).second) continue;
    const EventId winner = push_of(in, container, meal.cell),
                  loser = push_of(in, container, *in.divergence.expected());
    // Marks may be kept in a list too, but no fish that is eaten ever comes out of that one.
    const auto looks_up = [&](EventId each) {
      return in.cells.indexed(each) &&
             trace.object(trace.operand(each, trace.is(each, SiteKind::compare) ? 1 : 0)) ==
                 container;
    };
    const bool is_of_marks =
        !in.roles.candidate.contains(trace[winner].site) &&
        (knows_the_list || in.first_between(in.divergence.begin, meal.event, looks_up) != 0);
    const EventId take = winner != 0 && loser != 0 && !is_of_marks
                             ? take_from(in, meal, container, std::max(winner, loser))
                             : 0;
    if (take != 0) return explain_pick(in, meal, winner, loser, take);
  }
  return std::nullopt;
}

}  // namespace

Note tell_loser(const Inquiry& in, const TracedMeal& meal) {
  const Cell expected = *in.divergence.expected();
  const std::optional<int> moves = in.divergence.distance_to(meal.cell);
  const int fewest = in.divergence.survey.food[0].distance;
  if (!moves) return evidence("evidence.loser-sealed", meal.cell);
  if (*moves > fewest) return evidence("evidence.loser-far", meal.cell, *moves, expected, fewest);
  return evidence(expected.row < meal.cell.row ? "evidence.loser-lower" : "evidence.loser-right",
                  meal.cell, expected);
}

MaybeCause explain_ordered_frontier(const Inquiry& in, const TracedSearch& search, EventId found) {
  const Trace& trace = in.trace;
  const TracedMeal& meal = *in.meal();
  EventId put = last_put(trace, meal.at);
  for (const Step& step : search.steps) {
    if (put == 0 && step.to == meal.cell) put = step.push;
  }
  const int container = trace[put].container;
  const EventId waiting = put != 0 ? push_of(in, container, *in.divergence.expected()) : 0;
  if (waiting == 0 || ordering_of(in, container, in.divergence.begin, found) == 0)
    return std::nullopt;
  const EventId take = in.last_between(put, found, [&](EventId id) {
    return trace.is(id, SiteKind::removal) && trace[id].container == container;
  });
  return explain_pick(in, meal, trace.object(put) != 0 ? put : push_of(in, container, meal.cell),
                      waiting, take != 0 ? take : found);
}

MaybeCause explain_choice(const Inquiry& in, const TracedMeal& meal) {
  const Trace& trace = in.trace;
  if (!in.divergence.expected()) return std::nullopt;
  const Cell expected = *in.divergence.expected();
  if (MaybeCause cause = explain_overlooked(in); cause && cause->kind == Kind::short_loop)
    return cause;
  MaybeCause listed = explain_list(in, meal);
  if (listed && listed->kind != Kind::unsorted) return listed;
  if (MaybeCause cause = explain_contest(in, meal)) return cause;
  if (listed) return listed;
  const EventId found = in.food_test(meal.cell);
  const EventId missed = in.food_test(expected);
  const bool was_tested_alike =
      found != 0 && missed != 0 &&
      std::any_of(in.size_tests().begin(), in.size_tests().end(), [&](const SizeTest& test) {
        return test.cell == expected && trace[test.compare].site == trace[found].site;
      });
  if (!was_tested_alike && !in.searches().empty()) {
    const bool stops_at_it = found != 0 && found >= in.searches().back().steps.back().begin;
    if (stops_at_it || missed == 0) return explain_early_exit(in, in.searches().back());
  }
  if (MaybeCause cause = explain_overlooked(in)) return cause;
  return found != 0 ? in.blame(Kind::wrong_order, {trace.line(found), trace.line(meal.event)},
                               {tell_loser(in, meal)}, false)
                    : std::nullopt;
}

}  // namespace babyshark
