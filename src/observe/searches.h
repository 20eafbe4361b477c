// A program's searches, found from its arithmetic alone. A step is a look at a cell whose
// coordinates were made from another cell's by adding a small number, whatever holds the frontier.
#pragma once

#include "observe/cell_map.h"

namespace babyshark {

struct Step {
  Cell from, to;
  EventId begin = 0;  // The first look at `to`.
  EventId end = 0;
  Coordinates at;      // Of `to`.
  Coordinates base;    // Of `from`.
  Coordinates offset;  // What was added to those. Either may be 0.
  EventId push = 0;    // Put `to` into the frontier, if that was seen.
  bool entered = false;
};

struct TracedSearch {
  std::vector<Step> steps;  // At least one, in order of time.

  Cell start() const { return steps.front().from; }
  EventId begin() const { return steps.front().begin; }
  EventId end() const { return steps.back().end; }
};

/// A search also ends at each of `meals`, which are in order of time. Cost: O(events).
std::vector<TracedSearch> find_searches(const Trace& trace, const CellMap& cells,
                                        std::span<const EventId> meals);

/// Whether it is a write in the header of a loop.
bool is_loop_variable(const Trace& trace, EventId id);

/// The round of the loop that counted this index up, or 0 if it is no loop's counter.
EventId loop_behind(const Trace& trace, EventId index, EventId use);

/// As `this.row = row` is. The mistake is then in what the caller passed.
bool is_in_constructor(const Trace& trace, EventId write);

/// Whether it is in a comparator or a key.
bool is_in_callback(const Trace& trace, EventId id);

/// Whether it is a sort, a minimum, or a call on a container that keeps itself in order.
bool is_ordering(const Trace& trace, EventId id);

/// The round around the step's loop over the directions: that of the cell it goes on from. Or 0.
EventId expansion_of(const Trace& trace, const Step& step);

/// The step that the event is in, or null.
const Step* step_around(std::span<const Step> steps, EventId id);

/// Whether the event puts a value into a list, a queue, an array or a call of its own function.
bool is_put(const Trace& trace, EventId id);

/// The one number that a row and a column were packed into, or else the coordinate itself.
EventId packed_in(const Trace& trace, EventId coordinate);

/// The event that last put these coordinates somewhere, on their way here. 0 if none did.
EventId last_put(const Trace& trace, Coordinates at);

/// Whether the step goes on from a cell that was queued before that event, and taken only after it.
bool is_left_over(const Trace& trace, const Step& step, EventId event);

/// Adds the sites at which the searches put a cell that they later went on from.
void add_frontier_sites(const Trace& trace, std::span<const TracedSearch> searches,
                        std::set<int>& sites);

/// Sets `push` and `entered` of each step.
void mark_entered(const Trace& trace, const std::set<int>& frontier_sites,
                  std::span<TracedSearch> searches);

}  // namespace babyshark
