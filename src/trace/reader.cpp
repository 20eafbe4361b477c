// Builds a Trace from a stream, linking each event to the one that its value came from.
#include <algorithm>

#include "core/strings.h"
#include "trace/library.h"

namespace babyshark {
namespace {

constexpr int most_events = 3'000'000;
constexpr std::size_t most_objects = 1'000'000;

class TraceReader {
 public:
  Trace read(std::string_view stream) && {
    while (!stream.empty() && !trace_.capped) {
      const std::string_view text = stream.substr(0, stream.find('\n'));
      stream.remove_prefix(std::min(stream.size(), text.size() + 1));
      if (std::optional<TraceLine> line = parse_line(text))
        std::visit([&](auto& each) { take(each); }, *line);
      if (trace_.size() > most_events || trace_.objects.size() > most_objects ||
          trace_.operand_ids.size() > 4 * most_events)
        trace_.capped = true;
    }
    scopes_.close_all();
    return std::move(trace_);
  }

 private:
  void take(SiteLine& line) {
    const Site& site = line.site;
    int largest = std::max({line.id, site.function, site.loop, site.guard});
    for (const int operand : site.operands) largest = std::max(largest, operand);
    if (largest >= std::ssize(trace_.sites)) trace_.sites.resize(largest + 1);
    actions_.resize(trace_.sites.size());
    if (trace_.sites[line.id].kind != SiteKind{}) return;
    if (site.kind == SiteKind::call) actions_[line.id] = action_named(site.name);
    trace_.sites[line.id] = std::move(line.site);
  }
  void take(const ObjectLine& line) { memory_.announce(line); }
  void take(CapLine) { trace_.capped = true; }
  void take(SkipLine) {
    trace_.last_gap = trace_.size();
    if (trace_.first_gap == 0) trace_.first_gap = trace_.size();
  }

  void take(const EventLine& line) {
    if (line.site >= std::ssize(trace_.sites) || trace_.sites[line.site].kind == SiteKind{}) return;
    const EventId previous_round = scopes_.move_to(line.site);
    const SiteKind kind = trace_.sites[line.site].kind;
    if (line.starts_call || kind == SiteKind::round || kind == SiteKind::enter)
      return open_scope(line.starts_call ? SiteKind::call_start : kind, line.site, previous_round);

    site_ = line.site;
    raw_ = &line.value;
    const EventId call_start = kind == SiteKind::call ? scopes_.close_call(site_) : 0;
    operands_.clear();
    for (const int operand : site().operands) operands_.push_back(evaluate(operand));
    event_ = {.kind = kind, .value = memory_.value_of(line.value)};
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

  void open_scope(SiteKind kind, int site, EventId previous_round) {
    const EventId call = scopes_.innermost();
    const EventId id = memory_.add(kind, site, {});
    Event& event = trace_.events[id];
    if (kind == SiteKind::round) {  // Its value counts the rounds before it.
      event.source = previous_round != 0 ? trace_[previous_round].source : id;
      event.value = {Value::Type::number,
                     previous_round != 0 ? trace_[previous_round].value.id + 1 : 0};
    } else if (kind == SiteKind::enter) {
      event.source = trace_.is(call, SiteKind::call_start) ? call : 0;
      if (event.source != 0) ++trace_.events[event.source].value.id;  // It counts the callbacks.
      arguments_.clear();
      for (const int operand : std::vector(trace_.site(event.source).operands))
        arguments_.push_back(evaluate(operand));
    }
    scopes_.open(id);
  }

  /// A constant, and braces in C++, have no event until they are used.
  EventId evaluate(int id, int depth = 0) {
    constexpr int deepest_braces = 2;
    const Site& site = trace_.sites[id];
    if (site.kind == SiteKind::constant && scopes_.latest(id) == 0)
      scopes_.latest(id) = memory_.add(site.kind, id, memory_.value_of(parse_constant(site.name)));
    if (site.kind != SiteKind::list || scopes_.latest(id) != 0 || depth > deepest_braces ||
        trace_.size() > most_events)
      return scopes_.latest(id);
    std::vector<EventId> sources;
    std::vector<RawValue::Number> numbers;
    for (const int operand : site.operands) {
      for (const EventId number : trace_.numbers_in(evaluate(operand, depth + 1))) {
        sources.push_back(number);
        numbers.push_back({trace_[number].value.id});
      }
    }
    return memory_.add(SiteKind::list, id, memory_.add_record(id, numbers, sources));
  }

  const Site& site() const { return trace_.sites[site_]; }
  EventId operand(std::size_t index) const {
    return index < operands_.size() ? operands_[index] : 0;
  }
  bool is_record() const { return raw_->type == RawValue::Type::record; }
  bool has_no_value() const { return raw_->type == RawValue::Type::missing; }
  int address() {
    return raw_->number.address != 0 ? memory_.place_of_address(raw_->number.address) : 0;
  }
  int variable() { return address() != 0 ? address() : memory_.place_of_variable(site().name); }

  /// The event at hand as a value to look for. A record's own numbers are added later.
  Value wanted() {
    return is_record() ? memory_.add_record(site_, unstored(raw_->record), {}) : event_.value;
  }
  static std::vector<RawValue::Number> unstored(std::vector<RawValue::Number> numbers) {
    for (RawValue::Number& number : numbers) number.address = 0;
    return numbers;
  }

  /// Makes it a copy of `source`, unless their values differ.
  void copy(EventId source) {
    const Value value = trace_[source].value;
    if (has_no_value()) event_.value = value;
    const bool both_numbers = event_.value.type == Value::Type::number && trace_.number(source);
    if (is_record() || value == event_.value ||
        (both_numbers && trace_.number(source) == event_.value.id))
      event_.source = source;
  }

  void link_read() {
    if (is_record()) return;
    event_.place = variable();
    event_.source = memory_.writer_of(event_.place, event_.value);
  }

  void link_param() {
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
        if (actions_[trace_[call].site] == Action::none) arguments_.clear();
      }
    }
    if (!is_record()) event_.place = variable();
  }

  static int object_of(Value value) { return value.type == Value::Type::object ? value.id : 0; }

  void copy_container(int original) {
    event_.value = memory_.renew(raw_->object);
    trace_.objects[event_.value.id].copy_of = original;
    const std::deque<EventId>& items = memory_.contents(original).items;
    memory_.contents(event_.value.id)
        .items.assign(items.begin(),
                      items.begin() + std::min<std::ptrdiff_t>(std::ssize(items), 512));
  }

  void link_write() {
    copy(operand(0));
    const bool is_other_object = trace_.object(operand(0)) != 0 && event_.source == 0;
    if (raw_->type == RawValue::Type::object && (operands_.empty() || is_other_object))
      copy_container(library_.container_among(operands_));
    if (!is_record()) event_.place = variable();
  }

  /// Of the item or the field that a load or a store names.
  int place_in(int container, bool has_key) {
    if (address() != 0) return address();
    if (!has_key) return memory_.place_in(container, site().name);
    Value key = trace_[operand(1)].value;
    if (key.type == Value::Type::number && key.id < 0 && trace_.objects[container].type == "list")
      key.id += static_cast<int>(memory_.contents(container).items.size());
    return memory_.place_in(container, key);
  }

  void link_load() {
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
    // It is a class's attribute, or a field that a library's constructor set.
    event_.source =
        memory_.writer_of(memory_.place_of_variable("::class." + site().name), event_.value);
    if (!trace_.objects[container].fields.empty()) return;
    for (const EventId argument : trace_.operands(trace_.origin(operand(0)))) {
      if (event_.source == 0 && trace_.number(argument)) copy(argument);
    }
  }

  /// NAME is an index, or a path of them such as "1.0".
  void link_unpacking() {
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

  void link_store() {
    const bool has_key = operands_.size() > 2;
    event_.container = trace_.object(operand(0));
    copy(operands_.size() > 1 ? operands_.back() : 0);
    if (!is_record()) event_.place = place_in(event_.container, has_key);
  }

  void link_item() {
    event_.container = trace_.object(operand(0));
    const int round = trace_[scopes_.innermost()].value.id;
    copy(library_.next_item(site_, event_.container, wanted(), round));
  }

  void link_choice() {
    std::vector<EventId> latest_first = operands_;
    std::sort(latest_first.rbegin(), latest_first.rend());
    const Value value = wanted();
    for (const EventId each : latest_first) {
      if (event_.source == 0 && memory_.same(trace_[each].value, value)) copy(each);
    }
  }

  void link_call(EventId start) {
    const EventId callee =
        trace_[last_leave_].scope != 0 ? trace_.enclosing(last_leave_, SiteKind::enter) : 0;
    const bool called_back = start != 0 && trace_[callee].source == start;
    const bool is_own =
        called_back && (actions_[site_] == Action::none || trace_.site(callee).name == site().name);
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
    event_.action = is_own ? Action::none : actions_[site_];
    if (event_.action == Action::none || event_.action == Action::sort) link_new_value();
    if (event_.action == Action::none) return;
    event_.container = library_.container_among(operands_);
    if (event_.action == Action::take && operands_.size() > 1)
      event_.place = place_in(event_.container, true);
    const EventId source = library_.apply(site_, event_.action, operands_, wanted());
    if (event_.action == Action::convert) event_.source = source;
    if (source != 0) copy(source);
  }

  std::vector<EventId> results_of_callbacks(EventId call_start) const {
    constexpr std::size_t most = 64;
    std::vector<EventId> results;
    for (EventId id = call_start + 1; id < trace_.size() && results.size() < most; ++id) {
      if (!trace_.is(id, SiteKind::enter) || trace_[id].end <= id) continue;
      id = trace_[id].end - 1;
      results.push_back(id);
    }
    return results;
  }

  /// What a literal, an operator or a constructor made is made of its operands.
  void link_new_value() {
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
    if (object != 0 && (is_new || is_extended))
      library_.explain_new(site_, operands_, event_.value);
    if (event_.kind == SiteKind::arith && operands_.size() == 1 && site().name == "+")
      copy(operand(0));
  }

  void note_store(EventId id) {
    const Event& store = trace_[id];
    if (memory_.writer(store.place) == 0) memory_.add_field(store.container, id);
    std::deque<EventId>& items = memory_.contents(store.container).items;
    const int index = operands_.size() > 2 ? trace_.number(operand(1)).value_or(-1) : -1;
    if (index >= 0 && index < std::ssize(items)) items[index] = id;
    // An array of structs that is filled in order is a list, which a sort may then rearrange.
    if (index == std::ssize(items) && is_record()) items.push_back(id);
  }

  void finish() {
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

  Trace trace_;
  Scopes scopes_{trace_};
  Memory memory_{trace_, scopes_};
  Library library_{trace_, memory_};
  std::vector<Action> actions_;     // By site.
  std::vector<EventId> arguments_;  // Of the call last entered: those that no parameter has taken.
  EventId last_leave_ = 0;
  EventId last_finished_ = 0;
  const RawValue no_value_{};

  // The event at hand:
  int site_ = 0;
  const RawValue* raw_ = nullptr;
  std::vector<EventId> operands_;
  std::vector<EventId> record_sources_;  // Of its numbers, if it is a record and no plain copy.
  Event event_;
};

}  // namespace

Trace read_trace(std::string_view stream) { return TraceReader().read(stream); }

}  // namespace babyshark
