#include "observe/inquiry.h"

namespace babyshark {
namespace {

/// Whether this test guards a `return`, or is a loop's own.
bool may_leave(const Trace& trace, EventId test) {
  const Site& own = trace.site(test);
  return own.line == trace.sites[own.loop].line ||
         std::any_of(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
           return site.kind == SiteKind::leave && trace.sites[site.guard].line == own.line;
         });
}

}  // namespace

const TracedMeal* Inquiry::meal() const {
  return divergence.meals < std::ssize(hunt.meals) ? &hunt.meals[divergence.meals] : nullptr;
}

std::span<const TracedSearch> Inquiry::searches() const {
  const auto after = [&](EventId id) {
    return std::partition_point(hunt.searches.begin(), hunt.searches.end(),
                                [&](const TracedSearch& search) { return search.begin() < id; });
  };
  return {after(divergence.begin), after(divergence.end)};
}

std::span<const SizeTest> Inquiry::size_tests() const {
  const auto after = [&](EventId id) {
    return std::partition_point(hunt.size_tests.begin(), hunt.size_tests.end(),
                                [&](const SizeTest& test) { return test.compare < id; });
  };
  return {after(divergence.begin), after(divergence.end)};
}

EventId Inquiry::last_between(EventId from, EventId to,
                              const std::function<bool(EventId)>& holds) const {
  for (EventId id = std::min(to, trace.size()) - 1; id > from; --id) {
    if (holds(id)) return id;
  }
  return 0;
}

EventId Inquiry::first_between(EventId from, EventId to,
                               const std::function<bool(EventId)>& holds) const {
  for (EventId id = from + 1; id < std::min(to, trace.size()); ++id) {
    if (holds(id)) return id;
  }
  return 0;
}

EventId Inquiry::last_test_between(EventId from, EventId to) const {
  return last_between(from, to, [&](EventId id) { return trace.is(id, SiteKind::test); });
}

bool Inquiry::is_beside(EventId other, EventId id) const {
  EventId scope = trace[other].scope;
  while (trace.is(scope, SiteKind::call_start)) scope = trace[scope].scope;
  return trace.is_within(id, scope);
}

EventId Inquiry::test_before(EventId id) const {
  return last_between(0, id, [&](EventId other) {
    return trace.is(other, SiteKind::test) && is_beside(other, id);
  });
}

EventId Inquiry::decider(EventId test) const {
  constexpr int most_hops = 6;
  for (int hops = 0; hops < most_hops; ++hops) {
    const EventId tested = trace.is(test, SiteKind::test) ? trace.operand(test, 0) : test;
    const EventId origin = trace.origin(tested);
    if (cells.coordinates(tested) || cells.content(tested)) return tested;
    if (trace.is(origin, SiteKind::compare)) return origin;
    if (trace.is(origin, SiteKind::arith, "not")) {
      test = trace.operand(origin, 0);
      continue;
    }
    // A constant was returned, or put in a flag, because of the test before that.
    EventId handed_on = tested;
    while (trace[handed_on].source != origin && trace[handed_on].source != 0)
      handed_on = trace[handed_on].source;
    const bool is_outcome =
        trace.is(origin, SiteKind::constant) && handed_on != origin &&
        (trace.is(handed_on, SiteKind::leave) || trace.is(handed_on, SiteKind::choice) ||
         trace.site(handed_on).guard != 0);
    EventId before = is_outcome ? test_before(handed_on) : 0;
    // A last `return` follows from the test that could have returned sooner.
    const bool is_last_return =
        trace.is(handed_on, SiteKind::leave) && trace.site(handed_on).guard == 0;
    while (is_last_return && before > trace.enclosing(handed_on, SiteKind::enter) &&
           !may_leave(trace, before))
      before = test_before(before);
    if (before == 0 || trace.site(before).function != trace.site(handed_on).function)
      return tested != 0 ? tested : test;
    test = before;
  }
  return test;
}

std::optional<Cell> Inquiry::cell_of(EventId id) const {
  if (trace.is(id, SiteKind::constant) || trace.is(id, SiteKind::push)) return std::nullopt;
  if (!trace.is(id, SiteKind::part) && !trace.is(id, SiteKind::store)) {
    if (const std::optional<Cell> cell = cells.content(id)) return cell;
    if (const std::optional<Cell> cell = cells.indexed(id)) return cell;
  }
  EventId push = trace[id].source;
  for (int hops = 0; hops < 2 && !trace.is(push, SiteKind::push); ++hops) {
    const bool is_moved = trace.is(push, SiteKind::removal) ||
                          (trace.is(push, SiteKind::part) && trace[push].container != 0);
    push = is_moved ? trace[push].source : 0;
  }
  if (!trace.is(push, SiteKind::push) || push < cells.input_end() ||
      trace.site(id).kind == SiteKind::list)
    return std::nullopt;
  const auto [known, is_new] = pushed_cells.try_emplace(push);
  // An item may have been taken and put back any number of times, and the stack is not endless.
  constexpr int deepest = 300;
  if (is_new && ++depth < deepest) known->second = subject(push);
  depth -= is_new ? 1 : 0;
  return known->second;
}

std::optional<Cell> Inquiry::subject(EventId id) const {
  constexpr int furthest = 3000;
  const EventId first = std::max(trace.enclosing(id, SiteKind::enter), id - furthest);
  for (EventId other = id; other > first; --other) {
    if (!is_beside(other, id)) {
      other = trace[other].scope;
    } else if (const std::optional<Cell> cell = cell_of(other)) {
      return cell;
    }
  }
  return std::nullopt;
}

bool Inquiry::is_listing(EventId id) const {
  const bool fills_array = trace.is(id, SiteKind::store) && is_put(trace, id) &&
                           trace.object(id) != 0 && !cells.indexed(id);
  return (trace.is(id, SiteKind::push) || fills_array) && id > cells.last_input();
}

EventId Inquiry::content_in(EventId compare) const {
  if (!trace.is(compare, SiteKind::compare)) return 0;
  const EventId left = trace.operand(compare, 0), right = trace.operand(compare, 1);
  return cells.content(left) ? left : cells.content(right) ? right : 0;
}

EventId Inquiry::food_test(Cell cell) const {
  std::set<EventId> rounds;  // In which the eaten fish's coordinates were handed on.
  if (const TracedMeal* const eaten = meal(); eaten != nullptr && eaten->cell == cell) {
    for (const EventId coordinate : {eaten->at.row, eaten->at.col}) {
      for (const EventId id : trace.route(coordinate)) {
        if (!trace.is(id, SiteKind::read) && !trace.is(id, SiteKind::load))
          rounds.insert(trace.enclosing(id, SiteKind::round));
      }
    }
  }
  EventId last = 0, handing_on = 0;
  for (EventId id = std::max(divergence.begin, cells.last_input()) + 1; id < divergence.end; ++id) {
    if (cells.content(content_in(id)) != cell) continue;
    const EventId round = trace.enclosing(id, SiteKind::round);
    const bool is_of_size = roles.size_operand.contains(trace[id].site);
    if (is_of_size) last = id;
    // Within one round, a test against the size says more than one against 0.
    const bool is_new_round =
        round != trace.enclosing(handing_on, SiteKind::round) || handing_on == 0;
    if (rounds.contains(round) && (is_of_size || (is_new_round && last != 0))) handing_on = id;
  }
  return handing_on != 0 ? handing_on : last;
}

EventId Inquiry::creation_of_container(EventId id) const {
  EventId container = trace.operand(id, trace.is(id, SiteKind::compare) ? 1 : 0);
  // Up from a row to its grid, and from a loop's variable to what it runs over.
  for (int hops = 0; hops < 4; ++hops) {
    const EventId holder =
        trace.is(container, SiteKind::load) ? container : trace.origin(container);
    const bool is_item = trace.is(holder, SiteKind::item) ||
                         (trace.is(holder, SiteKind::load) && trace[holder].operand_count > 1);
    if (is_item) container = trace.operand(holder, 0);
  }
  return trace.origin(container);
}

bool Inquiry::is_made_once(EventId creation) const {
  const Site& site = trace.site(creation);
  const bool is_statement = site.kind == SiteKind::call || site.kind == SiteKind::list ||
                            site.kind == SiteKind::arith ||
                            (site.kind == SiteKind::write && !site.name.starts_with("::"));
  return is_statement && site.loop == 0 &&
         trace.is_within(divergence.end - 1, trace.enclosing(creation, SiteKind::enter));
}

EventId Inquiry::setter(EventId id) const {
  const EventId origin = trace.origin(id);
  return trace.is(origin, SiteKind::load) || trace.is(origin, SiteKind::item)
             ? creation_of_container(origin)
             : origin;
}

std::string Inquiry::value_of(EventId id) const {
  const Value value = trace[id].value;
  if (value.type == Value::Type::text) return '"' + trace.texts[value.id] + '"';
  if (value.type == Value::Type::number) return number_text(value.id);
  std::vector<std::string> numbers;
  for (const EventId number : trace.numbers_in(id))
    numbers.push_back(number_text(trace.number(number).value_or(0)));
  return numbers.empty() || numbers.size() > 5 ? "" : "(" + join(numbers, ",") + ")";
}

std::string Inquiry::quoted(EventId id) const {
  return trace.site(id).text.empty() ? value_of(id) : "`" + trace.site(id).text + "`";
}

Note Inquiry::values_seen(EventId id) const {
  const bool is_compare = trace.is(id, SiteKind::compare);
  const bool is_truth = is_compare ? trace.site(id).name.ends_with("in")
                                   : trace.number(id) == 0 || trace.number(id) == 1;
  if (is_truth && !trace.site(id).text.empty() && !cells.content(id))
    return evidence(trace.number(id) == 1 ? "evidence.held" : "evidence.failed", trace.line(id),
                    quoted(id));
  // Only the first contents of an object are known, so none is shown.
  std::vector<EventId> shown;
  for (const EventId each : is_compare ? trace.operands(id) : std::span<const EventId>(&id, 1)) {
    if (!trace.is(each, SiteKind::constant) && !trace.site(each).text.empty() &&
        trace.object(each) == 0 && !value_of(each).empty())
      shown.push_back(each);
  }
  if (shown.empty()) return {};
  if (shown.size() == 1)
    return evidence("evidence.value", trace.line(id), quoted(shown[0]), value_of(shown[0]));
  return evidence("evidence.values", trace.line(id), quoted(shown[0]), value_of(shown[0]),
                  quoted(shown[1]), value_of(shown[1]));
}

}  // namespace babyshark
