// A list that a program holds: in one variable, or between two indexes of some arrays.
#pragma once

#include "steps/variables.h"

namespace babyshark {

struct List {
  /// An end of the part that is in use: the value of `counter`, if there is one, plus `offset`.
  struct End {
    std::optional<Variable> counter;
    int offset = 0;
  };

  std::vector<Variable> columns;  // Several if rows and columns have arrays of their own.
  End first;
  std::optional<End> end;

  std::string name() const;
  /// Those at which it may change, in order.
  std::vector<EventId> events() const;
  /// Empty while it is out of scope. What cannot be read is "?".
  std::optional<std::vector<std::string>> items_at(EventId event) const;
};

/// What code such as `q[tail++].row` says.
struct Indexing {
  std::string array, counter;  // The counter is empty unless the program adds to that variable.
};
Indexing indexing_in(const Trace& trace, const Site& site);

/// The counter at which the program adds to that array, or nothing.
std::string tail_of(const Trace& trace, const std::string& array);

/// The list of that name, as the code at `use` sees it. With no offsets yet.
std::optional<List> find_list(const Trace& trace, std::span<const Variable> variables,
                              const std::string& name, EventId use);

}  // namespace babyshark
