// What the containers of five languages' libraries do to the values in them. A tracer cannot see
// inside those, so a pop is paired with its push by identity, or else by contents.
#pragma once

#include "trace/memory.h"

namespace babyshark {

/// By the name of a function or a method.
Action action_named(std::string_view name);

class Library {
 public:
  Library(Trace& trace, Memory& memory) : trace_(trace), memory_(memory) {}

  /// The first operand that is a container, or 0.
  int container_among(std::span<const EventId> operands);

  /// Does to the containers what the call did. Returns the event that its result is a copy of, or
  /// 0.
  EventId apply(int site, Action action, std::span<const EventId> operands, Value result);

  /// The item that a loop took in that round, counted from 0.
  EventId next_item(int site, int container, Value value, int round);

  /// For an object that is seen here for the first time, finds what it was made from.
  void explain_new(int site, std::span<const EventId> operands, Value value);

 private:
  void push(int site, int container, std::span<const EventId> values);
  void push_all(int site, int container, int from);
  EventId take(int site, int container, std::span<const EventId> arguments, Value result);
  EventId peek(int site, int container, std::span<const EventId> arguments, Value result);
  void collect(int site, Value result);

  Trace& trace_;
  Memory& memory_;
  /// By its "yield" site, the container that a comprehension is filling.
  std::unordered_map<int, int> filling_;
};

}  // namespace babyshark
