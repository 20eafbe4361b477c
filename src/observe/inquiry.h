// One traced hunt up to its first wrong step, and questions about the events that lead there.
#pragma once

#include "core/runs.h"
#include "core/strings.h"
#include "observe/divergence.h"
#include "observe/roles.h"

namespace babyshark {

struct Inquiry {
  const TracedHunt& hunt;
  const Roles& roles;
  const Divergence& divergence;
  const Trace& trace = hunt.run.trace;
  const CellMap& cells = hunt.cells;
  const Board& board =
      divergence.moment.board;  // As it should be, with the shark where it should be.
  const int size = divergence.moment.shark.size;

  mutable std::map<EventId, std::optional<Cell>> pushed_cells;  // What `cell_of` has found.
  mutable int depth = 0;                                        // Of its calls.

  /// The meal that went wrong, or null if it is something else that did.
  const TracedMeal* meal() const;
  /// Both since the last right meal.
  std::span<const TracedSearch> searches() const;
  std::span<const SizeTest> size_tests() const;

  /// The last event in (from, to) for which `holds` is true, or 0.
  EventId last_between(EventId from, EventId to, const std::function<bool(EventId)>& holds) const;
  EventId first_between(EventId from, EventId to, const std::function<bool(EventId)>& holds) const;
  EventId last_test_between(EventId from, EventId to) const;

  /// Whether `other` is in a round or a call that `id` is in too, and not deeper.
  bool is_beside(EventId other, EventId id) const;
  /// The last test before the event, in its own round or call or in those around it.
  EventId test_before(EventId id) const;
  /// What settled a test: a comparison or a value, perhaps in a helper or behind a flag.
  EventId decider(EventId test) const;
  /// The cell that this event looks at, or takes from a list.
  std::optional<Cell> cell_of(EventId id) const;
  /// The cell that the code around the event is working on.
  std::optional<Cell> subject(EventId id) const;
  /// Whether it adds an item to a list, or to an array that serves as one.
  bool is_listing(EventId id) const;
  /// The operand of a comparison that is a cell's content, or 0.
  EventId content_in(EventId compare) const;
  /// The comparison that made this cell a candidate for the meal, or else its last one with the
  /// size.
  EventId food_test(Cell cell) const;
  /// Where the value was set: its origin, or for an item that was never written, its container's.
  EventId setter(EventId id) const;
  /// Where the container that this load or store is in was made.
  EventId creation_of_container(EventId id) const;

  /// Whether the statement that made this container ran once, outside the hunt's loop but beside
  /// it.
  bool is_made_once(EventId creation) const;

  /// "On line 17, `sea[r][c]` was 3 and `size` was 2."
  Note values_seen(EventId decider) const;
  /// The code in backquotes, or its value where the tracer gave no text.
  std::string quoted(EventId id) const;
  std::string value_of(EventId id) const;
};

Note evidence(std::string_view key, const auto&... values) { return {key, {as_text(values)...}}; }

}  // namespace babyshark
