#include "trace/memory.h"

#include <algorithm>

#include "core/strings.h"

namespace babyshark {
namespace {

using Type = Value::Type;

constexpr std::size_t most_kept_fields = 16;
constexpr int items_searched = 512;

}  // namespace

EventId Memory::add(SiteKind kind, int site, Value value, EventId source) {
  const EventId id = trace_.size();
  trace_.events.push_back({.kind = kind,
                           .value = value,
                           .site = site,
                           .source = source,
                           .origin = source != 0 ? trace_.origin(source) : id,
                           .scope = scopes_.innermost()});
  return id;
}

EventId Memory::add_item(SiteKind kind, int site, EventId source, int container) {
  Value value = trace_[source].value;
  if (const int record = trace_.object(source); contents_[record].by_value) {
    value.id = new_object("record");
    contents_[value.id].by_value = true;
    for (const EventId field : std::vector(trace_.objects[record].fields)) {
      const EventId copy = add(kind, site, trace_[field].value, field);
      trace_.events[copy].container = container;
      add_field(value.id, copy);
    }
  }
  const EventId id = add(kind, site, value, source);
  trace_.events[id].container = container;
  return id;
}

int Memory::new_object(std::string_view type) {
  trace_.objects.push_back({std::string(type.substr(0, 40)), trace_.size()});
  contents_.emplace_back();
  return static_cast<int>(trace_.objects.size()) - 1;
}

void Memory::announce(const ObjectLine& line) {
  std::vector<Value> items;
  for (const RawValue& item : line.items) items.push_back(value_of(item));
  const int object = value_of({.type = RawValue::Type::object, .object = line.id}).id;
  trace_.objects[object].type = line.type.substr(0, 40);
  contents_[object].announced = std::move(items);
}

Value Memory::renew(std::uint64_t id) {
  int& object = objects_[id];
  object = new_object(std::string(trace_.objects[object].type));
  return {Type::object, object};
}

Value Memory::value_of(const RawValue& raw) {
  switch (raw.type) {
    case RawValue::Type::none: return {Type::none};
    case RawValue::Type::number: return {Type::number, raw.number.value};
    case RawValue::Type::text: return {Type::text, intern(raw.text)};
    case RawValue::Type::object:
      return objects_.contains(raw.object) ? Value{Type::object, objects_[raw.object]}
                                           : renew(raw.object);
    default: return {};
  }
}

Value Memory::add_record(int site, std::span<const RawValue::Number> numbers,
                         std::span<const EventId> sources) {
  const int record = new_object("record");
  contents_[record].by_value = true;
  for (std::size_t i = 0; i < numbers.size() && i < most_kept_fields; ++i) {
    const Value value = {Type::number, numbers[i].value};
    const int place = numbers[i].address != 0 ? place_of_address(numbers[i].address) : 0;
    const EventId given = i < sources.size() && trace_[sources[i]].value == value ? sources[i] : 0;
    const EventId stored = given == 0 ? writer_of(place, value) : 0;
    const EventId part = add(SiteKind::part, site, value, given != 0 ? given : stored);
    trace_.events[part].place = place;
    if (stored == 0 && place != 0) writer(place) = part;
    add_field(record, part);
  }
  return {Type::object, record};
}

void Memory::add_field(int object, EventId value) {
  std::vector<EventId>& fields = trace_.objects[object].fields;
  if (object != 0 && fields.size() < most_kept_fields) fields.push_back(value);
}

void Memory::explain(int site, int object, const std::vector<EventId>& pool, int depth) {
  constexpr int deepest = 4;
  const std::vector<Value> values = std::exchange(contents_[object].announced, {});
  auto next = pool.begin();
  for (const Value value : values) {
    const auto has_value = [&](EventId each) { return trace_[each].value == value; };
    auto found = std::find_if(next, pool.end(), has_value);
    if (found == pool.end()) found = std::find_if(pool.begin(), pool.end(), has_value);
    EventId source = found != pool.end() ? *found : 0;

    if (value.type == Type::object && !contents_[value.id].announced.empty() && depth < deepest) {
      // It is new too, as is each row of a deep copy.
      found =
          std::find_if(next, pool.end(), [&](EventId each) { return trace_.object(each) != 0; });
      const std::deque<EventId>& items =
          contents_[found != pool.end() ? trace_.object(*found) : 0].items;
      const auto count = std::min<std::ptrdiff_t>(std::ssize(items), items_searched);
      explain(site, value.id, {items.begin(), items.begin() + count}, depth + 1);
      source = 0;
    }
    if (found != pool.end()) next = found + 1;

    const EventId part = add(SiteKind::part, site, value, source);
    const int index = static_cast<int>(contents_[object].items.size());
    trace_.events[part].container = object;
    trace_.events[part].place = place_in(object, Value{Type::number, index});
    writer(trace_[part].place) = part;
    contents_[object].items.push_back(part);
    add_field(object, part);
  }
}

int Memory::place(Key key) {
  const auto [entry, is_new] = places_.try_emplace(key, static_cast<int>(writers_.size()));
  if (is_new) writers_.push_back(0);
  return entry->second;
}

int Memory::intern(std::string_view text) {
  const auto [entry, is_new] =
      texts_.try_emplace(std::string(text), static_cast<int>(trace_.texts.size()));
  if (is_new) trace_.texts.emplace_back(text);
  return entry->second;
}

// The first half of a key is 0 for an address, an object for its items, and negative for variables.
int Memory::place_of_variable(const std::string& name) {
  return place({name.starts_with("::") ? -1 : -2 - std::int64_t{scopes_.frame()}, intern(name)});
}

int Memory::place_in(int object, const std::string& field) {
  return place_in(object,
                  value_of(parse_constant(
                      field.find_first_not_of("0123456789") == npos ? field : '"' + field)));
}

int Memory::place_in(int object, Value key) {
  if (key.type == Type::object && !trace_.objects[key.id].fields.empty()) {
    std::string spelt;
    for (const EventId field : trace_.objects[key.id].fields)
      spelt += " " + as_text(trace_[field].value.id);
    key = {Type::text, intern(spelt)};
  }
  if (object == 0) return 0;
  return place(
      {object, static_cast<std::uint64_t>(key.type) << 32 | static_cast<std::uint32_t>(key.id)});
}

bool Memory::same(Value a, Value b) const {
  if (a == b) return a.type != Type::other;
  if (a.type != Type::object || b.type != Type::object) return false;
  const auto is_compared_by_contents = [&](int object) {
    return contents_[object].by_value || trace_.objects[object].type == "tuple";
  };
  const std::vector<EventId>& first = trace_.objects[a.id].fields;
  const std::vector<EventId>& second = trace_.objects[b.id].fields;
  return is_compared_by_contents(a.id) && is_compared_by_contents(b.id) &&
         std::equal(first.begin(), first.end(), second.begin(), second.end(),
                    [&](EventId x, EventId y) { return trace_[x].value == trace_[y].value; });
}

EventId Memory::find_item(int object, Value value, int index) {
  const std::deque<EventId>& items = contents_[object].items;
  const int count = static_cast<int>(items.size());
  const auto item_at = [&](int at) {
    if (at < 0) at += count;
    if (at < 0 || at >= count) return 0;
    // It may have been converted on its way in, as by `map(int, words)`.
    const bool is_its_text = value.type == Type::number && trace_.number(items[at]) == value.id;
    return is_its_text || same(trace_[items[at]].value, value) ? items[at] : 0;
  };
  EventId found = item_at(index);
  for (int i = 0; found == 0 && i < std::min(count, items_searched); ++i)
    found = item_at(index < 0 ? -1 - i : i);
  return found;
}

}  // namespace babyshark
