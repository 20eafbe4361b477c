#include "steps/timeline.h"

#include <gtest/gtest.h>

#include "gen/random.h"
#include "traces/recordings.h"

namespace babyshark {
namespace {

using Part = Change::Part;
using Texts = std::vector<std::string>;

const Recording& recording_of(std::string_view program) {
  return *std::find_if(std::begin(recordings), std::end(recordings),
                       [&](const Recording& each) { return each.program == program; });
}

Timeline timeline_from(const Recording& recording, std::string_view events) {
  const TracedRun run = run_of(recording, events);
  return make_timeline({&run, 1}, read_runs({&run, 1})[0].cause);
}

Timeline timeline_from(std::string_view program) {
  return timeline_from(recording_of(program), events_of(recording_of(program)));
}

/// The cells that it holds for that part, at the step where the cause shows.
Texts cells_at_cause(const Timeline& timeline, Part part) {
  std::map<int, Change> held;
  for (const TimelineStep& step : std::span(timeline.steps).first(timeline.cause_step + 1)) {
    for (const Change& change : step.changes) {
      if (change.part == part) held[change.key] = change;
    }
  }
  Texts cells;
  for (const auto& [key, change] : held) {
    if (change.value && change.cell) cells.push_back(as_text(*change.cell));
    for (const Change::Item& item : change.items)
      cells.push_back(item.cell ? as_text(*item.cell) : item.text);
  }
  return cells;
}

Texts reasons_for(const Timeline& timeline, int search, Cell cell) {
  Texts keys;
  for (const Reason& reason : timeline.searches.at(search).reasons.at(cell))
    keys.emplace_back(reason.sentence.key);
  return keys;
}

TEST(Timeline, DrawsTheSharkWhereItsSearchStarts) {
  const Timeline timeline = timeline_from("shark-never-moved.py");
  EXPECT_EQ(timeline.steps[timeline.cause_step].meals, 1);
  EXPECT_EQ(cells_at_cause(timeline, Part::shark), Texts{"(1,0)"});
}

TEST(Timeline, KeepsAMarkThatALaterSearchReads) {
  const Timeline timeline = timeline_from("marks-never-cleared.java");
  EXPECT_EQ(timeline.asked_first, timeline.steps[timeline.cause_step].judged);
  EXPECT_EQ(reasons_for(timeline, 1, {1, 0}),
            (Texts{"why.marked-earlier", "why.held", "why.refused"}));
  const Texts marks = cells_at_cause(timeline, Part::mark);
  EXPECT_EQ(
      std::count(marks.begin(), marks.end(), as_text(timeline.asked_first.value_or(Cell{9, 9}))),
      1);
}

TEST(Timeline, ASortWhoseResultIsDroppedIsNoReason) {
  const Timeline timeline = timeline_from("sorted-result-discarded.py");
  for (const TimelineSearch& search : timeline.searches) {
    for (const auto& [cell, reasons] : search.reasons) {
      for (const Reason& reason : reasons) EXPECT_NE(reason.sentence.key, "why.lost-sort");
    }
  }
  EXPECT_EQ(cells_at_cause(timeline, Part::candidate), (Texts{"(2,1)", "(1,2)", "(2,0)"}));
}

TEST(Timeline, EveryReasonLinksToAStepEvenOfADamagedStream) {
  Random random(2);
  for (const Recording& recording : recordings) {
    Texts lines = split(events_of(recording), '\n');
    for (int round = 0; round < 4; ++round) {
      const Timeline timeline = timeline_from(recording, join(lines, "\n"));
      EXPECT_LT(timeline.cause_step, std::ssize(timeline.steps));
      for (const TimelineSearch& search : timeline.searches) {
        for (const auto& [cell, reasons] : search.reasons) {
          for (const Reason& reason : reasons)
            EXPECT_TRUE(reason.step >= 0 && reason.step < std::ssize(timeline.steps));
        }
      }
      for (int i = 0; i < 15; ++i)
        lines[random.next() % lines.size()] = lines[random.next() % lines.size()];
    }
  }
}

}  // namespace
}  // namespace babyshark
