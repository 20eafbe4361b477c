// One traced run, cut into steps that a learner can walk through and ask about.
// Tested by tests/traces/timeline_test.cpp.
#pragma once

#include <map>
#include <optional>

#include "core/cause.h"
#include "observe/traced_run.h"

namespace babyshark {

/// What the program holds has one value for each part and key. A change sets or removes one.
struct Change {
  enum class Part {
    shark,      // `cell` is where its search starts.
    size,       // Of the shark.
    fish,       // What its own board holds at `cell`.
    mark,       // Of a grid or a set that only marks cells.
    number,     // Of a grid of numbers, such as distances.
    queue,      // It has `items`.
    candidate,  // Likewise.
    variable,
    output,      // What one print printed.
    unfollowed,  // Another part cannot be shown. `name` is what the program calls that.
  };

  struct Item {
    std::string text;
    std::optional<Cell> cell;

    friend bool operator==(const Item&, const Item&) = default;
  };

  EventId event = 0;
  Part part{};
  int key = 0;
  std::optional<std::string> value;  // Empty to remove it.
  std::string name;                  // Of the variable, the grid or the list.
  std::optional<Cell> cell;
  std::string function;  // That a local variable belongs to.
  std::vector<Item> items;
};

inline Change unfollowed(Change::Part part, const std::string& name) {
  return {0, Change::Part::unfollowed, static_cast<int>(part), "", name};
}

/// A condition or one part of it, as it was evaluated.
struct Condition {
  std::string code;    // "sea[r][c] <= size"
  std::string values;  // "0 <= 2", or empty.
  bool held = false;
  bool is_whole = false;  // It follows its parts.
};

/// One run of one line that decides or changes something.
struct TimelineStep {
  EventId begin = 0;
  int line = 0;
  int meals = 0;  // Eaten by its end.
  std::optional<Cell> judged, from;
  std::vector<Condition> conditions;
  std::vector<Note> remarks;
  std::vector<Change> changes;
};

/// A sentence about a cell, and the step that it rests on.
struct Reason {
  Note sentence;
  int step = 0;
};

/// One search. Where none was recognised, all that lies between two meals.
struct TimelineSearch {
  int first_step = 0;
  int meals = 0;               // Eaten before it.
  std::optional<Cell> chosen;  // Where it ate after it.
  std::map<Cell, std::vector<Reason>> reasons;
  Note otherwise;  // For a cell that is not among `reasons`.
};

struct Timeline {
  Board board;
  std::vector<TimelineStep> steps;  // At least one. Learners count them from 1.
  std::vector<TimelineSearch> searches;
  int right_meals =
      0;  // So many of its first meals are at the right cells. -1 if none can be seen.
  bool is_cut_short = false;
  int cause_step = -1;              // Where the cause shows, if there is one.
  std::optional<Cell> asked_first;  // The cell that is worth asking about there.

  /// The step that the event belongs to.
  int step_of(EventId event) const;
};

/// Of the first run, which has snapshots; the others help to read it. The constraint and the cost
/// are as for `observe`.
Timeline make_timeline(std::span<const TracedRun> runs, const std::optional<Cause>& cause);

}  // namespace babyshark
