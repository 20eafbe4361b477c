#include "observe/describe.h"

#include "core/grid.h"
#include "observe/inquiry.h"

namespace babyshark {
namespace {

/// Where the first search after that event starts.
std::optional<Cell> start_after(const TracedHunt& hunt, const Roles& roles, EventId event) {
  const auto next =
      std::partition_point(hunt.searches.begin(), hunt.searches.end(),
                           [&](const auto& search) { return search.begin() < event; });
  if (next == hunt.searches.end() || !roles.searches_start_at_shark ||
      !hunt.run.board.contains(next->start()))
    return std::nullopt;
  return next->start();
}

/// The value that its counter of meals was last given between those events.
std::optional<int> count_between(const Trace& trace, const Roles& roles, EventId from, EventId to) {
  if (roles.counter.empty()) return std::nullopt;
  const std::string& name = trace.sites[*roles.counter.begin()].text;
  for (EventId id = to - 1; id > from; --id) {
    if (assigns(trace.site(id)) && trace.site(id).text == name) return trace.number(id);
  }
  return std::nullopt;
}

void list_meals(const TracedHunt& hunt, const Roles& roles, Observed& observed) {
  const Trace& trace = hunt.run.trace;
  observed.start = start_after(hunt, roles, 0);
  if (hunt.has_size && !hunt.size_tests.empty())
    observed.first_size = trace.number(hunt.size_tests[0].size);
  constexpr std::size_t most_meals = 1000;
  std::vector<SeenMeal>& meals = observed.meals.emplace();
  for (const TracedMeal& meal :
       std::span(hunt.meals).first(std::min(hunt.meals.size(), most_meals))) {
    const EventId last = meals.empty() ? 0 : (&meal)[-1].event;
    const EventId size = meal.size_after;
    const SeenMeal& seen = meals.emplace_back(
        SeenMeal{meal.cell, trace.line(meal.event), trace.number(meal.clock), trace.number(size),
                 count_between(trace, roles, last, size), start_after(hunt, roles, meal.event)});
    if (seen.time) observed.clock_name = trace.site(meal.clock).text;
    if (seen.size) observed.size_name = trace.site(meal.size_after).text;
  }
  const Difference difference = first_difference(hunt.right, meals);
  observed.right_meals = difference.meals;
  observed.difference = difference.kind;
}

/// Where a cell was first held as the one to go to, once it had left the lists that it was in.
int line_that_chose(const Trace& trace, EventId coordinate) {
  EventId write = coordinate;
  for (const EventId id : trace.route(coordinate)) {
    if (is_put(trace, id) || is_loop_variable(trace, id)) break;
    const bool is_one_fish =
        trace.number(id) ||
        (trace.object(id) != 0 && trace.number(trace.objects[trace.object(id)].fields.empty()
                                                   ? 0
                                                   : trace.objects[trace.object(id)].fields[0]));
    if (assigns(trace.site(id)) && is_one_fish) write = id;
  }
  return trace.line(write);
}

/// Where the place was last set before the search took it over.
int line_that_placed(const Trace& trace, const Step& first) {
  const EventId seed = last_put(trace, first.base);
  const EventId expansion = expansion_of(trace, first);
  const EventId until = seed != 0 ? seed : trace[expansion].source;
  for (const EventId id : trace.route(first.base.row)) {
    if (id < until && assigns(trace.site(id)) && !is_loop_variable(trace, id))
      return trace.line(id);
  }
  return trace.line(seed != 0 ? seed : expansion);
}

/// Where the size was set, or the test that should have led there.
int line_that_sized(const Inquiry& in, EventId size, int right) {
  const Trace& trace = in.trace;
  const int guard = in.roles.growth.empty() ? 0 : trace.sites[*in.roles.growth.begin()].guard;
  return trace.number(size) < right && guard != 0 ? trace.sites[guard].line
                                                  : trace.line(in.setter(size));
}

void set_step(Observed& observed, WrongStep kind, int meal, int line, Note remark) {
  std::tie(observed.kind, observed.meal, observed.line) = std::tie(kind, meal, line);
  observed.remarks = {std::move(remark)};
}

void describe_divergence(const Inquiry& in, const Record& right, Observed& observed) {
  const Trace& trace = in.trace;
  const Divergence& divergence = in.divergence;
  const int next = divergence.meals + 1;
  if (const int done = observed.right_meals;
      done < divergence.meals && in.hunt.meals[done].size_after != 0) {
    const EventId size = in.hunt.meals[done].size_after;
    if (trace.number(size) != right.meals[done].shark.size) {
      return set_step(
          observed, WrongStep::size, done + 1,
          line_that_sized(in, size, right.meals[done].shark.size),
          evidence("symptom.size", done + 1, in.value_of(size), right.meals[done].shark.size));
    }
  }
  const auto starts_at_shark = [&](const TracedSearch& search) {
    return search.start() == in.board.shark();
  };
  if (in.roles.searches_start_at_shark && !in.searches().empty() &&
      std::none_of(in.searches().begin(), in.searches().end(), starts_at_shark)) {
    const Step& first = in.searches()[0].steps[0];
    return set_step(observed, next == 1 ? WrongStep::start : WrongStep::place,
                    std::max(divergence.meals, 1), line_that_placed(trace, first),
                    evidence("symptom.place", first.from, in.board.shark()));
  }
  const TracedMeal* const meal = in.meal();
  const int chosen_on =
      meal == nullptr ? 0 : line_that_chose(trace, meal->at.row != 0 ? meal->at.row : meal->event);
  const auto tell = [&](int line, Note remark) {
    set_step(observed, divergence.kind, divergence.kind == WrongStep::output ? 0 : next, line,
             std::move(remark));
  };
  switch (divergence.kind) {
    using enum WrongStep;
    case fish:
      return tell(chosen_on, evidence("symptom.fish", next, meal->cell, *divergence.expected()));
    case goes_on: return tell(chosen_on, evidence("symptom.goes-on", meal->cell));
    case clock:
      return tell(trace.line(meal->clock), evidence("symptom.clock", next, in.value_of(meal->clock),
                                                    right.meals[next - 1].time));
    case stops_early:
      return tell(trace.line(in.last_test_between(
                      0, in.hunt.answer_print != 0 ? in.hunt.answer_print : trace.size())),
                  evidence("symptom.stops-early", *divergence.expected()));
    case hang:
      return tell(trace.line(trace.capped ? trace.longest_open_loop() : 0),
                  evidence("symptom.hang"));
    case crash: return tell(in.hunt.run.crash_line, evidence("symptom.crash"));
    default:
      if (in.hunt.has_meals || (right.count() == 0 && in.cells.has_input()))
        tell(trace.line(in.hunt.prints.empty() ? 0 : in.hunt.prints.back()),
             evidence("symptom.output"));
  }
}

}  // namespace

std::optional<Observed> describe(const TracedHunt& hunt, const Roles& roles) {
  if (!hunt.run.is_faithful) return std::nullopt;
  const std::optional<Divergence> divergence = find_divergence(hunt);
  Observed observed = {hunt.run.board};
  const Record& right = hunt.right;
  if (hunt.run.trace.capped && !divergence) return std::nullopt;
  observed.is_cut_short = hunt.run.trace.capped || hunt.has_unseen_meal;
  // A right answer with too few meals means that it has a way of eating that was not recognised.
  const bool misses_meals = !divergence && std::ssize(hunt.meals) < right.count();
  if (hunt.has_meals && !misses_meals) list_meals(hunt, roles, observed);
  if (divergence) describe_divergence({hunt, roles, *divergence}, right, observed);
  return observed.meals || observed.kind != WrongStep::none ? std::optional(observed)
                                                            : std::nullopt;
}

}  // namespace babyshark
