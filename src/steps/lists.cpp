#include "steps/lists.h"

#include "steps/held.h"
#include "steps/layout.h"
#include "steps/list.h"

namespace babyshark {
namespace {

using Part = Change::Part;
using Items = std::vector<std::string>;

constexpr std::size_t enough_samples = 60;

/// What the list gained from `from` on: up to `to`, or else at its next change.
Sample gained(const List& list, std::span<const EventId> events, Cell cell, EventId from,
              EventId to) {
  Sample sample = {cell};
  const Items before = list.items_at(from - 1).value_or(Items{});
  const auto first = std::lower_bound(events.begin(), events.end(), from);
  for (auto event = first; event != events.end() && (event == first || *event < to); ++event) {
    const Items after = list.items_at(*event).value_or(Items{});
    for (const std::string& item : after) {
      if (item != "?" && std::count(after.begin(), after.end(), item) >
                             std::count(before.begin(), before.end(), item))
        sample.entries.push_back(numbers_held(item));
    }
  }
  return sample;
}

std::vector<Change> changes_of(const List& list, Part part, std::span<const Sample> samples) {
  const std::optional<Layout> layout = find_layout(samples);
  std::vector<Change> changes;
  std::optional<Items> last;
  for (const EventId event : list.events()) {
    const std::optional<Items> items = list.items_at(event);
    if (std::exchange(last, items) == items) continue;
    Change& change =
        changes.emplace_back(Change{.event = event, .part = part, .name = list.name()});
    if (items) change.value = "";
    for (const std::string& item : items.value_or(Items{}))
      change.items.push_back({item, layout ? layout->cell_of(numbers_held(item)) : std::nullopt});
  }
  return changes;
}

int counter_at(const List::End& end, EventId event) {
  const std::vector<int> numbers = numbers_held(end.counter ? end.counter->at(event) : "");
  return numbers.empty() ? 0 : std::clamp(numbers[0], -1, 100'000);
}

/// The index in `array[index]`, which may be followed by more.
int index_used(const Trace& trace, EventId access) {
  while (trace.is(trace.operand(access, 0), SiteKind::load) &&
         trace[trace.operand(access, 0)].operand_count > 1)
    access = trace.operand(access, 0);
  return std::clamp(trace.number(trace.operand(access, 1)).value_or(0), 0, 100'000);
}

/// What the sites that queue a cell may be adding to, or else what its start was taken from.
std::vector<std::string> frontier_names(const Inquiry& in) {
  std::vector<std::string> names;
  for (const int id : in.roles.frontier) {
    const Site& site = in.trace.sites[id];
    if (site.kind == SiteKind::store) names.push_back(indexing_in(in.trace, site).array);
    for (std::size_t i = 0; site.kind == SiteKind::call && i + 1 < site.operands.size(); ++i)
      names.push_back(in.trace.sites[site.operands[i]].text);
  }
  const EventId removal =
      in.last_between(in.cells.input_end(), in.hunt.searches[0].begin(),
                      [&](EventId id) { return in.trace.is(id, SiteKind::removal); });
  if (names.empty() && removal != 0) names.push_back(container_name(in.trace, removal));
  return names;
}

/// The load by which the first search takes its start from an array, as in `q[head++]`. Or 0.
EventId first_take(const Inquiry& in, std::span<const std::string> names) {
  const EventId look = in.hunt.searches[0].begin();
  return in.last_between(std::max(in.cells.input_end(), look - 200), look, [&](EventId id) {
    if (!in.trace.is(id, SiteKind::load)) return false;
    const auto [array, counter] = indexing_in(in.trace, in.trace.site(id));
    const std::string tail = counter.empty() ? "" : tail_of(in.trace, array);
    return counter != tail && (!tail.empty() || std::count(names.begin(), names.end(), array) > 0);
  });
}

std::optional<List> find_queue(const Inquiry& in, std::span<const Variable> variables,
                               std::span<const std::string> names) {
  const Trace& trace = in.trace;
  const EventId look = in.hunt.searches[0].begin(), take = first_take(in, names);
  std::optional<List> queue;
  const auto [array, head] = indexing_in(trace, trace.site(take));
  if (take != 0) queue = find_list(trace, variables, array, look);
  for (const std::string& name : take == 0 ? names : names.first(0)) {
    if (!queue) queue = find_list(trace, variables, name, look);
  }
  if (!queue || take == 0 || !queue->columns[0].at(look).starts_with('['))
    return queue && !queue->end ? queue : std::nullopt;
  // As the round of that take begins, the queue holds just that item.
  const EventId round = trace.enclosing(take, SiteKind::round);
  queue->first.counter =
      find_variable(variables, head, trace.sites[trace.site(take).function].name, look);
  queue->first.offset = index_used(trace, take) - counter_at(queue->first, round);
  if (queue->end) queue->end->offset = index_used(trace, take) + 1 - counter_at(*queue->end, round);
  return queue->first.counter ? queue : std::nullopt;
}

/// The variable that it is saved in. That stands for its cell until it is next changed.
std::vector<Change> best_so_far(const Trace& trace, std::span<const Variable> variables,
                                std::span<const Candidate> candidates) {
  const Site& site = trace.site(candidates[0].put);
  const auto find = [&](const std::string& code) {
    return find_variable(variables, code, trace.sites[site.function].name,
                         trace.line_end(candidates[0].put) - 1);
  };
  std::optional<Variable> best = find(site.text);
  if (!best) best = find(site.text.substr(0, site.text.find_first_of(".[")));
  if (!best) return {unfollowed(Part::candidate, site.text)};
  std::map<EventId, Change> changes;
  for (const auto& [since, text] : best->history) {
    changes[since] = {.event = since, .part = Part::candidate, .name = best->name};
    if (text.empty()) continue;
    changes[since].value = "";
    changes[since].items = {{std::string(text)}};
  }
  for (const auto& [put, cell, is_listed] : candidates) {
    if (trace.site(put).text != site.text) continue;
    const EventId end = trace.line_end(put) - 1;
    changes.erase(changes.lower_bound(put), changes.upper_bound(end));
    changes[put] = {.event = put,
                    .part = Part::candidate,
                    .value = "",
                    .name = best->name,
                    .items = {{std::string(best->at(end)), cell}}};
  }
  std::vector<Change> in_order;
  in_order.reserve(changes.size());
  for (auto& [event, change] : changes) in_order.push_back(std::move(change));
  return in_order;
}

}  // namespace

std::vector<Change> queue_changes(const Inquiry& in, std::span<const Variable> variables) {
  if (in.hunt.searches.empty()) return {};
  const std::vector<std::string> names = frontier_names(in);
  const std::optional<List> queue = find_queue(in, variables, names);
  if (!queue)
    return names.empty() ? std::vector<Change>()
                         : std::vector{unfollowed(Part::queue, names.back())};

  const std::vector<EventId> events = queue->events();
  std::vector<Sample> samples;
  for (const TracedSearch& search : in.hunt.searches) {
    if (samples.size() > enough_samples) break;
    // Its start was in the queue as the round that took it began.
    const Items seeds = queue->items_at(expansion_of(in.trace, search.steps[0])).value_or(Items{});
    if (seeds.size() == 1 && seeds[0] != "?")
      samples.push_back({search.start(), {numbers_held(seeds[0])}});
    for (const Step& step : search.steps) {
      if (step.entered && samples.size() < enough_samples &&
          queue->items_at(step.begin) != queue->items_at(step.end - 1))
        samples.push_back(gained(*queue, events, step.to, step.begin, step.end));
    }
  }
  return changes_of(*queue, Part::queue, samples);
}

std::vector<Change> candidate_changes(const Inquiry& in, std::span<const Variable> variables,
                                      std::span<const Candidate> candidates) {
  const Trace& trace = in.trace;
  if (candidates.empty()) return {};
  if (!candidates[0].is_listed) return best_so_far(trace, variables, candidates);
  const EventId first = candidates[0].put;
  const auto round_end = [&](EventId id) {
    return trace[trace.enclosing(id, SiteKind::round)].end;
  };
  const std::string name = container_name(trace, first);
  // A comprehension is given its name later.
  const EventId named = trace.site(first).name != "yield"
                            ? first
                            : in.first_between(first, trace.size(), [&](EventId id) {
                                return assigns(trace.site(id)) && trace.site(id).text == name;
                              });
  std::optional<List> list = find_list(trace, variables, name, named);
  if (!list) return {unfollowed(Part::candidate, name)};
  if (list->end) {
    list->first.offset = index_used(trace, first);
    list->end->offset = list->first.offset + 1 - counter_at(*list->end, round_end(first) - 1);
  }
  const std::vector<EventId> events = list->events();
  std::vector<Sample> samples;
  for (const auto& [put, cell, is_listed] :
       candidates.first(std::min(candidates.size(), enough_samples))) {
    if (is_listed && container_name(trace, put) == name)
      samples.push_back(gained(*list, events, cell, put, round_end(put)));
  }
  return changes_of(*list, Part::candidate, samples);
}

}  // namespace babyshark
