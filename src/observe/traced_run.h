// One traced run on one board, and what was recognised in it.
#pragma once

#include "core/record.h"
#include "mistakes/rules.h"
#include "observe/searches.h"

namespace babyshark {

/// A trace, and how its run ended.
struct TracedRun {
  Board board;
  Trace trace;
  bool is_faithful = true;  // It ended as the plain run did.
  Outcome outcome;
  bool printed_more = false;  // Than one number.
  bool printed_nothing = false;
  int crash_line = 0;  // Where its error output or a sanitizer points.
  std::string crash_message;
  std::vector<std::string>
      printed;  // With snapshots: by each of its first prints, and then the rest.
};

struct TracedMeal {
  Cell cell;
  EventId event = 0;
  Coordinates at;          // If the event names the cell by them.
  EventId clock = 0;       // The write that added this trip.
  EventId size_after = 0;  // The size, when it was next compared with a cell.
};

/// A comparison of a cell's content with the shark's size.
struct SizeTest {
  EventId compare, content, size;
  Cell cell;
};

/// The hunt as the program made it.
struct TracedHunt {
  const TracedRun& run;
  CellMap cells{run.trace, run.board};
  Record right = record_hunt(run.board);  // The hunt that it should have made.
  bool has_meals = false;                 // They can be seen, so that an empty list means none.
  std::vector<TracedMeal> meals;
  /// It clears a cell only when it next searches, and it ended after one more trip.
  bool has_unseen_meal = false;
  std::vector<TracedSearch> searches;
  std::vector<SizeTest> size_tests;
  bool has_size = false;              // What those tests read is believed to be the shark's size.
  std::vector<EventId> clock_writes;  // All but those of a constant.
  std::vector<EventId> prints;
  EventId answer_print = 0;
  EventId answer = 0;  // The number in it.
};

}  // namespace babyshark
