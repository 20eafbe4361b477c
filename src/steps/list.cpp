#include "steps/list.h"

#include "core/strings.h"
#include "steps/held.h"

namespace babyshark {
namespace {

/// Whether the site is as `name += 1`, or `name = (name + 1) % size`.
bool adds_to(const Trace& trace, const Site& site, const std::string& name) {
  if (!assigns(site) || site.text != name || site.operands.empty()) return false;
  const Site* source = &trace.sites[site.operands.back()];
  bool adds = false;
  for (int depth = 0; depth < 3 && source->kind == SiteKind::arith && !source->operands.empty();
       ++depth) {
    adds = source->name == "+";
    source = &trace.sites[source->operands[0]];
  }
  return adds && source->text == name;
}

std::optional<int> index_at(const List::End& end, EventId event) {
  if (!end.counter) return end.offset;
  const std::vector<int> numbers = numbers_held(end.counter->at(event));
  constexpr int furthest = 100'000;
  if (numbers.size() != 1 || numbers[0] < -1 || numbers[0] > furthest) return std::nullopt;
  return numbers[0] + end.offset;
}

}  // namespace

std::string List::name() const {
  std::vector<std::string> names;
  for (const Variable& column : columns) names.push_back(column.name);
  return join(names, ", ");
}

std::vector<EventId> List::events() const {
  std::set<EventId> events;
  const auto add = [&](const Variable& variable) {
    for (const Variable::Held& held : variable.history) events.insert(held.since);
  };
  for (const Variable& column : columns) add(column);
  if (first.counter) add(*first.counter);
  if (end && end->counter) add(*end->counter);
  return {events.begin(), events.end()};
}

std::optional<std::vector<std::string>> List::items_at(EventId event) const {
  const std::optional<int> from = index_at(first, event);
  const std::optional<int> to =
      end ? index_at(*end, event) : std::ssize(items_in(columns[0].at(event)));
  if (columns[0].at(event).empty() || !from || !to) return std::nullopt;
  if (*from < 0 || *from > *to || !has_items(columns[0].at(event))) return {{"?"}};
  std::vector<std::string> items(*to - *from);
  for (const Variable& column : columns) {
    const std::vector<std::string_view> all = items_in(column.at(event), *to);
    if (std::ssize(all) < *to) return {{"?"}};
    for (std::size_t i = 0; i < items.size(); ++i)
      items[i].append(items[i].empty() ? "" : ", ").append(key_and_value(all[*from + i]).second);
  }
  return items;
}

Indexing indexing_in(const Trace& trace, const Site& site) {
  const std::vector<std::string> parts = split(site.text, '[', 2);
  if (parts.size() < 2) return {};
  const std::string key = replaced(replaced(parts[1], "++", ""), " ", "");
  const std::string counter = key.substr(0, key.find_first_of("]%"));
  const bool is_counter =
      std::any_of(trace.sites.begin(), trace.sites.end(),
                  [&](const Site& each) { return adds_to(trace, each, counter); });
  return {parts[0], is_counter ? counter : ""};
}

std::string tail_of(const Trace& trace, const std::string& array) {
  for (const Site& site : trace.sites) {
    if (!assigns(site) || !site.text.starts_with(array + "[")) continue;
    std::string counter = indexing_in(trace, site).counter;
    // A loop's own counter goes over what is there already.
    const auto appends = [&](const Site& each) {
      return adds_to(trace, each, counter) && each.function == site.function &&
             each.loop == site.loop && each.line != trace.sites[each.loop].line;
    };
    if (std::any_of(trace.sites.begin(), trace.sites.end(), appends)) return counter;
  }
  return "";
}

std::optional<List> find_list(const Trace& trace, std::span<const Variable> variables,
                              const std::string& name, EventId use) {
  const auto find = [&](const std::string& code) {
    return find_variable(variables, code, trace.sites[trace.site(use).function].name, use);
  };
  const std::optional<Variable> own = find(name);
  if (!own || !has_items(own->at(use))) return std::nullopt;
  const std::string tail = own->at(use).starts_with('[') ? tail_of(trace, name) : "";
  if (tail.empty()) return List{{*own}};
  List list = {.end = List::End{find(tail)}};
  std::set<std::string> arrays;
  for (const Site& site : trace.sites) {
    const Indexing indexing = assigns(site) ? indexing_in(trace, site) : Indexing{};
    if (indexing.counter != tail || !arrays.insert(indexing.array).second) continue;
    if (const std::optional<Variable> column = find(indexing.array))
      list.columns.push_back(*column);
  }
  return list.end->counter && !list.columns.empty() ? std::optional(list) : std::nullopt;
}

}  // namespace babyshark
