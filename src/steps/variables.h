// What a program's variables held, as its tracer read them.
#pragma once

#include "steps/timeline.h"

namespace babyshark {

/// Or a field of one.
struct Variable {
  struct Held {
    EventId since;
    std::string_view text;  // Into the trace. Empty while it is out of scope.
  };

  std::string function, name;
  std::vector<Held> history;

  /// The first that begins after the event.
  std::vector<Held>::const_iterator next_after(EventId event) const;
  std::string_view at(EventId event) const;
};

std::vector<Variable> variables_of(const Trace& trace);

/// What code such as `seen` or `self.queue` stands for, of those that can be read at `when`: a
/// variable of that function, or else a global, or else a caller's, or else a field of that name.
std::optional<Variable> find_variable(std::span<const Variable> variables, std::string_view code,
                                      std::string_view function, EventId when);

std::vector<Change> variable_changes(std::span<const Variable> variables);

/// The name of the grid or the list that a load, a store or a push works on.
std::string container_name(const Trace& trace, EventId id);

}  // namespace babyshark
