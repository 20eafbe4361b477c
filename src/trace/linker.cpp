#include "trace/linker.h"

#include <algorithm>

#include "core/strings.h"

namespace babyshark {
namespace {

int object_of(Value value) { return value.type == Value::Type::object ? value.id : 0; }

std::vector<RawValue::Number> unstored(std::vector<RawValue::Number> numbers) {
  for (RawValue::Number& number : numbers) number.address = 0;
  return numbers;
}

}  // namespace

void Linker::add(int site, const RawValue& value, std::vector<EventId> operands,
                 EventId call_start) {
  const SiteKind kind = trace_.sites[site].kind;
  site_ = site;
  raw_ = &value;
  operands_ = std::move(operands);
  event_ = {.kind = kind, .value = memory_.value_of(value)};
  switch (kind) {
    case SiteKind::read: link_read(); break;
    case SiteKind::param: link_param(); break;
    case SiteKind::write: link_write(); break;
    case SiteKind::load: link_load(); break;
    case SiteKind::store: link_store(); break;
    case SiteKind::item: link_item(); break;
    case SiteKind::call: link_call(call_start); break;
    case SiteKind::leave: copy(operand(0)); break;
    case SiteKind::choice: link_choice(); break;
    default: link_new_value();
  }
  finish();
}

const Site& Linker::site() const { return trace_.sites[site_]; }

EventId Linker::operand(std::size_t index) const {
  return index < operands_.size() ? operands_[index] : 0;
}

bool Linker::is_record() const { return raw_->type == RawValue::Type::record; }

bool Linker::has_no_value() const { return raw_->type == RawValue::Type::missing; }

int Linker::address() {
  return raw_->number.address != 0 ? memory_.place_of_address(raw_->number.address) : 0;
}

int Linker::variable() {
  return address() != 0 ? address() : memory_.place_of_variable(site().name);
}

/// The event at hand as a value to look for. A record's own numbers are added later.
Value Linker::wanted() {
  return is_record() ? memory_.add_record(site_, unstored(raw_->record), {}) : event_.value;
}

/// Makes it a copy of `source`, unless their values differ.
void Linker::copy(EventId source) {
  const Value value = trace_[source].value;
  if (has_no_value()) event_.value = value;
  const bool both_numbers = event_.value.type == Value::Type::number && trace_.number(source);
  if (is_record() || value == event_.value ||
      (both_numbers && trace_.number(source) == event_.value.id))
    event_.source = source;
}

void Linker::link_read() {
  // `*fish.begin()` is at an address that only the library has written to.
  const EventId call = last_finished_ - 1;
  if (is_record() && call > 0 && trace_.is(call, SiteKind::call) &&
      trace_.site(call).name.ends_with("begin")) {
    event_.container = library_.container_among(trace_.operands(call));
    return copy(memory_.find_item(event_.container, wanted()));
  }
  if (is_record()) return;
  event_.place = variable();
  event_.source = memory_.writer_of(event_.place, event_.value);
}

void Linker::link_param() {
  const Value value = wanted();
  auto argument = std::find_if(arguments_.begin(), arguments_.end(), [&](EventId each) {
    return memory_.same(trace_[each].value, value);
  });
  if (argument != arguments_.end()) {
    copy(std::exchange(*argument, 0));
  } else if (const int container = library_.container_among(arguments_)) {
    // A library calls back with the container's items, or C++ has copied it whole.
    if (trace_.objects[container].type == trace_.objects[object_of(value)].type &&
        raw_->type == RawValue::Type::object && trace_.objects[container].type == "vector") {
      copy_container(container);
    } else {
      const EventId call = trace_[scopes_.frame()].source;
      copy(memory_.find_item(container, value, trace_[call].value.id - 1));
      // Only a comparator is given two items. JavaScript's map() gives the index next.
      if (trace_.site(call).action == Action::none) arguments_.clear();
    }
  }
  if (!is_record()) event_.place = variable();
}

void Linker::copy_container(int original) {
  event_.value = memory_.renew(raw_->object);
  trace_.objects[event_.value.id].copy_of = original;
  const std::deque<EventId>& items = memory_.contents(original).items;
  memory_.contents(event_.value.id)
      .items.assign(items.begin(),
                    items.begin() + std::min<std::ptrdiff_t>(std::ssize(items), 512));
}

void Linker::link_write() {
  copy(operand(0));
  const bool is_other_object = trace_.object(operand(0)) != 0 && event_.source == 0;
  if (raw_->type == RawValue::Type::object && (operands_.empty() || is_other_object))
    copy_container(library_.container_among(operands_));
  if (!is_record()) event_.place = variable();
}

/// Of the item or the field that a load or a store names.
int Linker::place_in(int container, bool has_key) {
  if (address() != 0) return address();
  if (!has_key) return memory_.place_in(container, site().name);
  Value key = trace_[operand(1)].value;
  if (key.type == Value::Type::number && key.id < 0 && trace_.objects[container].type == "list")
    key.id += static_cast<int>(memory_.contents(container).items.size());
  return memory_.place_in(container, key);
}

void Linker::link_load() {
  const bool has_key = operands_.size() > 1;
  const int container = event_.container = trace_.object(operand(0));
  if (!has_key && std::isdigit(site().name[0] & 0xFF) != 0) return link_unpacking();
  const EventId item =
      has_key && !memory_.contents(container).items.empty()
          ? memory_.find_item(container, wanted(), trace_.number(operand(1)).value_or(0))
          : 0;
  if (is_record()) return copy(item);
  event_.place = place_in(container, has_key);
  event_.source = memory_.writer_of(event_.place, event_.value);
  // Without addresses, a write is known only by its index, which a removal may have shifted.
  const std::deque<EventId>& items = memory_.contents(container).items;
  const int index = has_key ? trace_.number(operand(1)).value_or(-1) : -1;
  const bool is_in_place =
      address() == 0 && index >= 0 && index < std::ssize(items) && items[index] == item;
  if (event_.source == 0 || is_in_place) event_.source = item;
  if (event_.source != 0 || has_key) return;
  if (last_leave_ == trace_.size() - 1) return copy(last_leave_);  // It is a getter.
  // It is a class's attribute, or a field that a library's constructor set.
  event_.source =
      memory_.writer_of(memory_.place_of_variable("::class." + site().name), event_.value);
  if (!trace_.objects[container].fields.empty()) return;
  for (const EventId argument : trace_.operands(trace_.origin(operand(0)))) {
    if (event_.source == 0 && trace_.number(argument)) copy(argument);
  }
}

/// NAME is an index, or a path of them such as "1.0".
void Linker::link_unpacking() {
  EventId part = operand(0);
  for (const std::string& step : split(site().name, '.', 4)) {
    const int object = trace_.object(part);
    const std::vector<EventId>& fields = trace_.objects[object].fields;
    const auto index = static_cast<std::size_t>(parse_constant(step).number.value);
    if (is_record() && index < fields.size())
      return void(record_sources_.assign(fields.begin() + std::ptrdiff_t(index), fields.end()));
    const EventId written = memory_.writer(memory_.place_in(object, step));
    part = written != 0 ? written : index < fields.size() ? fields[index] : 0;
  }
  copy(part);
  // The list may have been sorted or shifted since.
  if (event_.source == 0) copy(memory_.find_item(event_.container, event_.value));
}

void Linker::link_store() {
  const bool has_key = operands_.size() > 2;
  event_.container = trace_.object(operand(0));
  copy(operands_.size() > 1 ? operands_.back() : 0);
  if (!is_record()) event_.place = place_in(event_.container, has_key);
}

void Linker::link_item() {
  event_.container = trace_.object(operand(0));
  const int round = trace_[scopes_.innermost()].value.id;
  copy(library_.next_item(site_, event_.container, wanted(), round));
}

void Linker::link_choice() {
  std::vector<EventId> latest_first = operands_;
  std::sort(latest_first.rbegin(), latest_first.rend());
  const Value value = wanted();
  for (const EventId each : latest_first) {
    if (event_.source == 0 && memory_.same(trace_[each].value, value)) copy(each);
  }
}

void Linker::link_call(EventId start) {
  const EventId callee =
      trace_[last_leave_].scope != 0 ? trace_.enclosing(last_leave_, SiteKind::enter) : 0;
  const bool called_back = start != 0 && trace_[callee].source == start;
  const bool is_own =
      called_back && (site().action == Action::none || trace_.site(callee).name == site().name);
  if (is_own) {
    copy(last_leave_);
    if (event_.source != 0) return;
  }
  // A map's put() and get(), and a list's set() and get(), are a store and a load.
  const bool has_receiver = trace_.object(operand(0)) != 0 && !is_own;
  if (has_receiver && operands_.size() == 3 && is_any_of(site().name, {"put", "set"})) {
    raw_ = &no_value_;
    event_.kind = SiteKind::store;
    return link_store();
  }
  if (has_receiver && operands_.size() >= 2 &&
      is_any_of(site().name, {"at", "get", "getOrDefault"})) {
    event_.kind = SiteKind::load;
    return link_load();
  }
  if (called_back && is_any_of(site().name, {"map", "from"}))
    memory_.explain(site_, object_of(event_.value), results_of_callbacks(start));
  event_.action = is_own ? Action::none : site().action;
  if (event_.action == Action::none || event_.action == Action::sort) link_new_value();
  if (event_.action == Action::none) return;
  event_.container = library_.container_among(operands_);
  if (event_.action == Action::take && operands_.size() > 1)
    event_.place = place_in(event_.container, true);
  const EventId source = library_.apply(site_, event_.action, operands_, wanted());
  if (event_.action == Action::convert) event_.source = source;
  if (source != 0) copy(source);
}

std::vector<EventId> Linker::results_of_callbacks(EventId call_start) const {
  constexpr std::size_t most = 64;
  std::vector<EventId> results;
  for (EventId id = call_start + 1; id < trace_.size() && results.size() < most; ++id) {
    if (!trace_.is(id, SiteKind::enter) || trace_[id].end <= id) continue;
    id = trace_[id].end - 1;
    // A round is its own source, so no value may come from one.
    results.push_back(trace_.is(id, SiteKind::round) ? 0 : id);
  }
  return results;
}

/// What a literal, an operator or a constructor made is made of its operands.
void Linker::link_new_value() {
  if (is_record()) {
    std::vector<EventId> numbers;
    for (const EventId each : operands_) {
      for (const EventId number : trace_.numbers_in(each)) numbers.push_back(number);
    }
    for (const RawValue::Number& field : raw_->record) {
      const auto found = std::find_if(numbers.begin(), numbers.end(), [&](EventId number) {
        return trace_.number(number) == field.value;
      });
      record_sources_.push_back(found != numbers.end() ? std::exchange(*found, 0) : 0);
    }
    return;
  }
  const int object = object_of(event_.value);
  const bool is_new = trace_.objects[object].created >= last_finished_;
  const bool is_extended = event_.kind == SiteKind::arith && site().name == "+" &&
                           object == trace_.object(operand(0)) &&
                           trace_.objects[object].type != "array";
  if (object != 0 && (is_new || is_extended)) library_.explain_new(site_, operands_, event_.value);
  if (event_.kind == SiteKind::arith && operands_.size() == 1 && site().name == "+")
    copy(operand(0));
}

void Linker::note_store(EventId id) {
  const Event& store = trace_[id];
  if (memory_.writer(store.place) == 0) memory_.add_field(store.container, id);
  std::deque<EventId>& items = memory_.contents(store.container).items;
  const int index = operands_.size() > 2 ? trace_.number(operand(1)).value_or(-1) : -1;
  if (index >= 0 && index < std::ssize(items)) items[index] = id;
  // An array of structs that is filled in order is a list, which a sort may then rearrange.
  if (index == std::ssize(items) && is_record()) items.push_back(id);
}

void Linker::finish() {
  if (is_record()) {
    if (record_sources_.empty())
      record_sources_ = trace_.objects[trace_.object(event_.source)].fields;
    event_.value = memory_.add_record(site_, raw_->record, std::exchange(record_sources_, {}));
  } else if (const int object = object_of(event_.value)) {
    memory_.explain(site_, object, {});
  }
  const EventId id = memory_.add(event_.kind, site_, event_.value, event_.source);
  Event& event = trace_.events[id];
  event.action = event_.action;
  event.place = event_.place;
  event.container = event_.container;
  event.first_operand = static_cast<int>(trace_.operand_ids.size());
  event.operand_count = static_cast<int>(operands_.size());
  trace_.operand_ids.insert(trace_.operand_ids.end(), operands_.begin(), operands_.end());
  scopes_.latest(site_) = id;
  last_finished_ = trace_.size();

  const SiteKind kind = event.kind;
  if (kind == SiteKind::store) note_store(id);
  if (event.place != 0 &&
      (kind == SiteKind::write || kind == SiteKind::param || kind == SiteKind::store))
    memory_.writer(event.place) = id;
  if (kind == SiteKind::leave && scopes_.frame() != 0 &&
      trace_[scopes_.frame()].site == site().function) {
    last_leave_ = id;
    scopes_.close_frame();
  }
}

}  // namespace babyshark
