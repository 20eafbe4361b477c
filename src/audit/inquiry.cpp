#include "audit/inquiry.h"

namespace babyshark {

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
        (trace.is(handed_on, SiteKind::leave) || trace.site(handed_on).guard != 0);
    const EventId before = is_outcome ? test_before(handed_on) : 0;
    if (before == 0 || trace.site(before).function != trace.site(handed_on).function)
      return tested != 0 ? tested : test;
    test = before;
  }
  return test;
}

std::optional<Cell> Inquiry::subject(EventId id) const {
  const EventId frame = trace.enclosing(id, SiteKind::enter);
  for (EventId other = id; other > frame; --other) {
    if (!is_beside(other, id)) {
      other = trace[other].scope;
      continue;
    }
    if (trace.is(other, SiteKind::part) || trace.is(other, SiteKind::constant)) continue;
    if (const std::optional<Cell> cell = cells.content(other)) return cell;
    if (const std::optional<Cell> cell = cells.indexed(other);
        cell && !trace.is(other, SiteKind::store))
      return cell;
  }
  return std::nullopt;
}

const SizeTest* Inquiry::food_test(Cell cell) const {
  std::set<EventId> rounds;  // In which the eaten fish's coordinates were handed on.
  if (const TracedMeal* const eaten = meal(); eaten != nullptr && eaten->cell == cell) {
    for (const EventId coordinate : {eaten->at.row, eaten->at.col}) {
      for (const EventId id : trace.route(coordinate)) {
        if (!trace.is(id, SiteKind::read) && !trace.is(id, SiteKind::load))
          rounds.insert(trace.enclosing(id, SiteKind::round));
      }
    }
  }
  const SizeTest* last = nullptr;
  const SizeTest* handing_on = nullptr;
  for (const SizeTest& test : size_tests()) {
    if (test.cell != cell) continue;
    last = &test;
    if (rounds.contains(trace.enclosing(test.compare, SiteKind::round))) handing_on = &test;
  }
  return handing_on != nullptr ? handing_on : last;
}

EventId Inquiry::creation_of_container(EventId id) const {
  EventId container = trace.operand(id, trace.is(id, SiteKind::compare) ? 1 : 0);
  while (trace.is(container, SiteKind::load) && trace[container].operand_count > 1)
    container = trace.operand(container, 0);
  return trace.origin(container);
}

EventId Inquiry::setter(EventId id) const {
  const EventId origin = trace.origin(id);
  return trace.is(origin, SiteKind::load) ? creation_of_container(origin) : origin;
}

std::string Inquiry::value_of(EventId id) const {
  const Value value = trace[id].value;
  if (value.type == Value::Type::text) return '"' + trace.texts[value.id] + '"';
  if (value.type == Value::Type::number) return as_text(value.id);
  std::vector<std::string> numbers;
  for (const EventId number : trace.numbers_in(id))
    numbers.push_back(as_text(trace.number(number).value_or(0)));
  return numbers.empty() || numbers.size() > 5 ? "" : "(" + join(numbers, ",") + ")";
}

std::string Inquiry::quoted(EventId id) const {
  return trace.site(id).text.empty() ? value_of(id) : "`" + trace.site(id).text + "`";
}

Note Inquiry::values_seen(EventId id) const {
  std::vector<EventId> shown;
  const auto show = [&](EventId each) {
    if (!trace.is(each, SiteKind::constant) && !trace.site(each).text.empty() &&
        !value_of(each).empty())
      shown.push_back(each);
  };
  if (trace.is(id, SiteKind::compare) && !trace.site(id).name.ends_with("in")) {
    for (const EventId operand : trace.operands(id)) show(operand);
  } else if (trace.is(id, SiteKind::compare)) {
    return evidence(trace.number(id) == 1 ? "evidence.held" : "evidence.failed", trace.line(id),
                    quoted(id));
  } else {
    show(id);
  }
  if (shown.empty()) return {};
  if (shown.size() == 1)
    return evidence("evidence.value", trace.line(id), quoted(shown[0]), value_of(shown[0]));
  return evidence("evidence.values", trace.line(id), quoted(shown[0]), value_of(shown[0]),
                  quoted(shown[1]), value_of(shown[1]));
}

MaybeCause Inquiry::blame(Cause::Kind kind, std::initializer_list<int> lines,
                          std::vector<Note> evidence, bool is_certain) {
  constexpr std::size_t most_lines = 3;
  if (*lines.begin() <= 0) return std::nullopt;
  std::erase_if(evidence, [](const Note& note) { return note.key.empty(); });
  Cause cause = {kind, {}, std::move(evidence), is_certain};
  for (const int line : lines) {
    if (line > 0 && cause.lines.size() < most_lines &&
        std::count(cause.lines.begin(), cause.lines.end(), line) == 0)
      cause.lines.push_back(line);
  }
  return cause;
}

}  // namespace babyshark
