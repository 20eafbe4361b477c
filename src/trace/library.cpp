#include "trace/library.h"

#include <algorithm>

#include "core/strings.h"

namespace babyshark {
namespace {

constexpr std::pair<Action, std::string_view> names_by_action[] = {
    {Action::push,
     " add addFirst addLast append appendleft emplace emplace_back emplace_front heappush insert"
     " insort offer offerFirst offerLast push push_back push_front put put_nowait unshift yield "},
    {Action::extend, " addAll extend update comprehension "},
    {Action::take,
     " del delete discard erase heappop poll pollFirst pollLast pop pop_back pop_front popleft"
     " remove removeFirst removeLast shift splice "},
    {Action::peek,
     " at back element first front get get_nowait getFirst getLast getOrDefault last next peek"
     " peekFirst peekLast top "},
    {Action::pick, " max max_element min min_element "},
    {Action::sort, " heapify qsort sort sorted stable_sort toSorted "},
    {Action::clear, " clear "},
    {Action::convert, " Number String atoi float int parseInt stoi str toString valueOf "}};

constexpr std::ptrdiff_t most_copied_items = 512;

bool works_at_the_back(std::string_view name) {
  return is_any_of(
      name, {"back", "getLast", "last", "peekLast", "pollLast", "pop", "pop_back", "removeLast"});
}

}  // namespace

Action action_named(std::string_view name) {
  const std::string word = " " + std::string(name) + " ";
  for (const auto& [action, names] : names_by_action) {
    if (has(names, word)) return action;
  }
  return Action::none;
}

int Library::container_among(std::span<const EventId> operands) {
  for (const EventId operand : operands) {
    const int object = trace_.object(operand);
    // The receiver of a static method is a class.
    if (object != 0 && !memory_.contents(object).by_value && trace_.objects[object].type != "type")
      return object;
  }
  return 0;
}

EventId Library::apply(int site, Action action, std::span<const EventId> operands, Value result) {
  const std::string& name = trace_.sites[site].name;
  if (name == "yield") {
    if (filling_[site] == 0) filling_[site] = memory_.new_object("list");
    push(site, filling_[site], operands);
    return operands.empty() ? 0 : operands[0];
  }
  if (name == "comprehension") return collect(site, result), 0;

  const int container = container_among(operands);
  if (action == Action::convert || (action == Action::pick && container == 0)) {
    const auto found = std::find_if(operands.begin(), operands.end(), [&](EventId operand) {
      const bool is_text = result.type == Value::Type::text;
      const std::optional<int> number = trace_.number(operand);
      return number &&
             (is_text ? as_text(*number) == trace_.texts[result.id] : *number == result.id);
    });
    return found != operands.end() ? *found : 0;
  }
  if (container == 0) return 0;
  const auto receiver = std::find_if(operands.begin(), operands.end(), [&](EventId each) {
    return trace_.object(each) == container;
  });
  const std::span<const EventId> arguments = operands.subspan(receiver - operands.begin() + 1);
  switch (action) {
    case Action::push:
      // A list's insert() takes a position first.
      push(site, container,
           name == "insert" && arguments.size() > 1 ? arguments.last(1) : arguments);
      return 0;
    case Action::extend: return push_all(site, container, container_among(arguments)), 0;
    case Action::take: return take(site, container, arguments, result);
    case Action::peek:
      if (name.starts_with("get") && arguments.empty() &&
          has(trace_.objects[container].type, "Queue"))
        return take(site, container, arguments, result);
      return peek(site, container, arguments, result);
    case Action::pick: return peek(site, container, {}, result);
    case Action::clear: return memory_.contents(container).items.clear(), 0;
    default: return 0;
  }
}

void Library::push(int site, int container, std::span<const EventId> values) {
  Memory::Contents& contents = memory_.contents(container);
  if (trace_.sites[site].name.starts_with("emplace") && values.size() > 1) {
    std::vector<EventId> sources;
    std::vector<RawValue::Number> numbers;
    for (const EventId value : values) {
      for (const EventId number : trace_.numbers_in(value)) {
        sources.push_back(number);
        numbers.push_back({trace_[number].value.id});
      }
    }
    const EventId record =
        memory_.add(SiteKind::list, site, memory_.add_record(site, numbers, sources));
    return contents.items.push_back(memory_.add_item(SiteKind::push, site, record, container));
  }
  for (const EventId value : values)
    contents.items.push_back(memory_.add_item(SiteKind::push, site, value, container));
}

void Library::push_all(int site, int container, int from) {
  if (const std::vector<int>& viewed = memory_.contents(from).viewed; !viewed.empty())
    from = viewed.back();
  const std::deque<EventId>& items = memory_.contents(from).items;
  const std::vector<EventId> values(items.begin(),
                                    items.begin() + std::min(std::ssize(items), most_copied_items));
  push(site, container, values);
}

void Library::collect(int site, Value result) {
  if (trace_.sites[site].operands.empty() || result.type != Value::Type::object) return;
  int& filled = filling_[trace_.sites[site].operands[0]];
  if (trace_.objects[result.id].type == "generator") {  // Its items are yet to come.
    filled = result.id;
    return;
  }
  const std::deque<EventId> items = std::exchange(memory_.contents(filled).items, {});
  for (const EventId item : items) trace_.events[item].container = result.id;
  if (trace_.objects[result.id].type == "set") {  // Its order is its own.
    memory_.contents(result.id) = {items};
  } else {
    const auto count = std::min(std::ssize(items), most_copied_items);
    memory_.explain(site, result.id, {items.begin(), items.begin() + count});
  }
}

EventId Library::peek(int site, int container, std::span<const EventId> arguments, Value result) {
  Memory::Contents& contents = memory_.contents(container);
  if (!contents.viewed.empty()) return next_item(site, container, result, 0);
  const int end = works_at_the_back(trace_.sites[site].name) ||
                          lower_case(trace_.objects[container].type) == "stack"
                      ? -1
                      : 0;
  const int index = arguments.empty() ? end : trace_.number(arguments[0]).value_or(end);
  return contents.peeked = memory_.find_item(container, result, index);
}

EventId Library::take(int site, int container, std::span<const EventId> arguments, Value result) {
  Memory::Contents& contents = memory_.contents(container);
  std::deque<EventId>& items = contents.items;
  const std::string& name = trace_.sites[site].name;
  const auto item_at = [&](std::optional<int> index) {
    return index && *index >= 0 && *index < std::ssize(items) ? items[*index] : 0;
  };
  const EventId argument = arguments.empty() ? 0 : arguments[0];
  EventId item = 0;
  bool returns_it = false;
  if (name == "splice" || name == "del") {
    item = item_at(trace_.number(argument));
  } else if (name == "erase" && trace_.is(argument, SiteKind::arith)) {  // At begin() + i.
    item = item_at(trace_.number(trace_.operand(argument, 1)));
  } else if (argument != 0 && (result.type != Value::Type::object && name != "pop")) {
    item = memory_.find_item(container, trace_[argument].value);
  } else if (result.type == Value::Type::other) {  // C++ returns nothing.
    item = contents.peeked != 0 ? contents.peeked
                                : item_at(name == "pop_back" ? int(items.size()) - 1 : 0);
  } else {
    item = peek(site, container, arguments, result);
    returns_it = true;
  }
  contents.peeked = 0;
  if (item == 0) return 0;
  const auto near = std::min<std::ptrdiff_t>(std::ssize(items), most_copied_items);
  auto at = std::find(items.begin(), items.begin() + near, item);
  if (at == items.begin() + near) at = std::find(items.end() - near, items.end(), item);
  if (at != items.end()) items.erase(at);
  const EventId removal = memory_.add_item(SiteKind::removal, site, item, container);
  return returns_it ? removal : 0;
}

EventId Library::next_item(int site, int container, Value value, int round) {
  Memory::Contents& contents = memory_.contents(container);
  if (contents.viewed.empty()) return memory_.find_item(container, value, round);
  const int index = contents.cursor++;
  std::vector<EventId> pool;
  for (const int viewed : contents.viewed) {
    if (const EventId item = memory_.find_item(viewed, value, index)) return item;
    const std::deque<EventId>& items = memory_.contents(viewed).items;
    if (index < std::ssize(items)) pool.push_back(items[index]);
  }
  if (value.type != Value::Type::object) return 0;
  // The count that enumerate() puts first is a copy of nothing, whatever it equals.
  if (trace_.objects[container].type == "enumerate" && !pool.empty()) {
    const std::vector<Value>& pair = memory_.contents(value.id).announced;
    if (!pair.empty()) pool.insert(pool.begin(), memory_.add(SiteKind::item, site, pair[0]));
  }
  memory_.explain(site, value.id, pool);
  return 0;
}

void Library::explain_new(int site, std::span<const EventId> operands, Value value) {
  if (value.type != Value::Type::object) return;
  Memory::Contents& contents = memory_.contents(value.id);
  const int first = container_among(operands);
  const bool is_literal = trace_.sites[site].kind == SiteKind::list;
  if (first == value.id) return push_all(site, first, container_among(operands.subspan(1)));  // +=
  // A literal is a copy only if it spreads its operand, as `[...fish]` does.
  const bool holds_first = std::count(contents.announced.begin(), contents.announced.end(),
                                      Value{Value::Type::object, first}) > 0;
  if (first != 0 && (!is_literal || (operands.size() == 1 && !holds_first)))
    trace_.objects[value.id].copy_of = first;

  std::vector<EventId> pool;
  for (const EventId operand : operands) {
    const int object = trace_.object(operand);
    const bool is_item =
        std::count(contents.announced.begin(), contents.announced.end(), trace_[operand].value) > 0;
    if (object == 0 || is_item) {
      if (trace_.sites[site].kind != SiteKind::arith) pool.push_back(operand);
      continue;
    }
    const Memory::Contents& other = memory_.contents(object);
    pool.insert(pool.end(), other.items.begin(),
                other.items.begin() + std::min(std::ssize(other.items), most_copied_items));
    if (contents.announced.empty()) contents.viewed.push_back(object);
  }
  // A collection that is made from another, as by `new ArrayList<>(other)`, has items of its own.
  const std::string type = lower_case(trace_.objects[value.id].type);
  const bool is_collection = type.ends_with("list") || type.ends_with("que") ||
                             type.ends_with("queue") || type.ends_with("set") || type == "array";
  if (is_collection && !std::exchange(contents.viewed, {}).empty()) push_all(site, value.id, first);
  memory_.explain(site, value.id, pool);
}

}  // namespace babyshark
