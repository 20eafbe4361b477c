// One run of a program as a graph: each event knows its operands, the event that its value was
// copied from, and the loop round or call that it happened in. It knows no shark.
// Tested by tests/traces/trace_test.cpp.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "trace/events.h"

namespace babyshark {

/// Events are numbered in order of time. 0 is no event: it has no value, no operands and line 0,
/// so a chain of questions needs no check between them.
using EventId = int;

struct Value {
  enum class Type : std::uint8_t { other, none, number, text, object };

  Type type = Type::other;
  int id = 0;  // The number itself, or an index into the trace's texts or objects.

  friend bool operator==(const Value&, const Value&) = default;
};

/// Tracers cut a number off at the bound, so one that is there is known only to be no nearer to 0.
inline std::string number_text(int number) {
  constexpr int bound = 2'000'000'000;
  return (number >= bound ? "≥" : number <= -bound ? "≤" : "") + std::to_string(number);
}

struct Event {
  SiteKind kind{};
  Action action = Action::none;
  Value value;
  int site = 0;
  /// What it is a copy of. For a round, the first round of that run of the loop. For `enter`, the
  /// start of its call.
  EventId source = 0;
  EventId origin = 0;  // The end of the chain of copies: a constant, arithmetic, or unexplained.
  EventId scope = 0;   // The innermost round, `enter` or `call_start` around it.
  EventId end = 0;     // Of a scope: the first event that is no longer in it.
  int place = 0;       // The same for all reads and writes of one variable, field or item.
  int container = 0;   // The object that it went into or came out of.
  int first_operand = 0;
  int operand_count = 0;
};

struct Object {
  std::string type;
  EventId created = 0;
  int copy_of = 0;              // The object that it was made from, by a copy or a sort.
  std::vector<EventId> fields;  // The first value of each of its first few fields or items.
};

/// What one variable held, as the tracer read it.
struct Snapshots {
  std::string function;  // Empty for a global.
  std::string name;
  /// Each holds from that event on, and is empty while the variable is out of scope.
  std::vector<std::pair<EventId, std::string>> history;
};

struct Trace {
  std::vector<Site> sites = {{}};
  std::vector<Event> events = {{}};
  std::vector<Object> objects = {{}};
  std::vector<std::string> texts;
  std::vector<EventId> operand_ids;
  std::vector<Snapshots> variables;  // In order of their first.
  bool capped = false;               // The program was stopped.
  EventId first_gap = 0;             // The first event after rounds that were skipped, if any were.
  EventId too_deep_call =
      0;  // The start of the call that it was cut off in, for nesting so deeply.
  bool is_source_too_large = false;
  bool is_source_too_deep = false;
  std::vector<int> untraced_lines;

  /// Whatever reads a trace looks at its events, so this is called once in every so many looks. It
  /// lets the caller end work that a strange program makes far too long.
  std::function<void()> pulse;
  mutable std::uint32_t looks = 0;
  [[gnu::noinline]] void send_pulse() const;

  int size() const { return static_cast<int>(events.size()); }
  /// What would come after the last event is no event too.
  const Event& operator[](EventId id) const {
    if (++looks % (1U << 22) == 0) send_pulse();
    return events[id < size() ? id : 0];
  }
  const Site& site(EventId id) const { return sites[(*this)[id].site]; }
  int line(EventId id) const { return site(id).line; }
  bool is(EventId id, SiteKind kind) const { return (*this)[id].kind == kind; }
  bool is(EventId id, SiteKind kind, std::string_view name) const {
    return is(id, kind) && site(id).name == name;
  }
  EventId origin(EventId id) const { return events[id].origin; }

  std::span<const EventId> operands(EventId id) const {
    return std::span(operand_ids).subspan(events[id].first_operand, events[id].operand_count);
  }
  EventId operand(EventId id, int index) const {
    return index < events[id].operand_count ? operands(id)[index] : 0;
  }

  /// Its value if that is a number, or a string of digits.
  std::optional<int> number(EventId id) const;
  /// 0 unless its value is an object.
  int object(EventId id) const {
    return events[id].value.type == Value::Type::object ? events[id].value.id : 0;
  }

  /// Whether its value was written in the source, however often it has been copied since.
  bool is_constant(EventId id) const { return is(origin(id), SiteKind::constant); }
  /// Whether either side of a comparison is written as a number.
  bool has_constant(EventId compare) const {
    return is(operand(compare, 0), SiteKind::constant) ||
           is(operand(compare, 1), SiteKind::constant);
  }

  bool is_within(EventId id, EventId scope) const {
    return scope == 0 || (id >= scope && id < events[scope].end);
  }
  /// The innermost scope of that kind around the event, or 0.
  EventId enclosing(EventId id, SiteKind kind) const;

  /// The last round of the loop that has gone round most often, among those still running at the
  /// last event. 0 if none is.
  EventId longest_open_loop() const;

  /// The first event after this one that is on another line.
  EventId line_end(EventId id) const;

  /// The numbers in its value: itself, or the fields of a tuple or a small object.
  std::vector<EventId> numbers_in(EventId id) const;

  /// Each event that carried this value here from its origin, latest first. Those that carried a
  /// tuple or an object with the value in it are among them.
  std::vector<EventId> route(EventId id) const;
};

/// Three times what a recursive search of the largest board needs. Most questions about an event
/// cost as much as its depth.
inline constexpr int most_nested_calls = 1200;

/// Whatever is not well-formed is left out. What passes three million events, or
/// `most_nested_calls`, is cut off as if by the cap. Cost: O(bytes), and some 60 bytes of memory an
/// event.
Trace read_trace(std::string_view stream, std::function<void()> pulse = {});

}  // namespace babyshark
